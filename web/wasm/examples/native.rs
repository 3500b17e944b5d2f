//! Answers the page's requests natively, to compare with the WebAssembly. A line in is
//! `{"request": "…", "attachment": "BASE64"}`, and a line out has the reply in that form and its time.

use std::error::Error;
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ninefold::Budget;
use serde::Deserialize;

#[derive(Deserialize)]
struct Job {
    request: String,
    attachment: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let job: Job = serde_json::from_str(&line?)?;
        let attachment = STANDARD.decode(job.attachment).map_err(|error| error.to_string())?;
        let start = Instant::now();
        let reply = ninefold_web::respond(&job.request, &attachment, &Budget::default().with_threads(1));
        let ms = 1000.0 * start.elapsed().as_secs_f64();
        let attachment = STANDARD.encode(reply.attachment);
        println!("{}", serde_json::json!({ "json": reply.json, "attachment": attachment, "ms": ms }));
    }
    Ok(())
}
