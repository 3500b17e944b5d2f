//! Reads the browser page's links. A checksum guards their content, so each input is tried as that too.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ninefold_web::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let holding = |stream: &[u8]| format!("v1.{}", URL_SAFE_NO_PAD.encode(stream));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1);
    for fragment in [String::from_utf8_lossy(bytes).into(), holding(bytes), holding(&packed)] {
        match link::read(&fragment) {
            Ok(source) => assert_eq!(link::write(&source).and_then(|again| link::read(&again)), Ok(source)),
            Err(problem) => assert!(!problem.cause.is_empty() && !problem.remedy.is_empty()),
        }
    }
});
