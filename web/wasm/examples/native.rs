//! Answers the page's requests natively, to compare with the WebAssembly. A line in is
//! `{"request": "…", "attachment": "BASE64"}`, and a line out has the reply, its news and its time.

use std::error::Error;
use std::ops::ControlFlow;
use std::sync::Mutex;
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
        let news = Mutex::new(Vec::new());
        let hear = |json: &str, bytes: &[u8]| {
            news.lock().expect("no listener panics").push([json.to_owned(), STANDARD.encode(bytes)]);
            ControlFlow::Continue(())
        };
        let (budget, start) = (Budget::default().with_threads(1), Instant::now());
        let reply = ninefold_web::respond_to(&job.request, &attachment, &budget, &hear);
        let ms = 1000.0 * start.elapsed().as_secs_f64();
        println!("{}", serde_json::json!({ "json": reply, "news": news.into_inner()?, "ms": ms }));
    }
    Ok(())
}
