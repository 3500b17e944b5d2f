//! Says which of the tile search's vector kernels can be built.

use std::env::var;
use std::process::Command;

/// The first release of Rust with the intrinsics of AVX-512. The crate also builds with an older one.
const RUST_WITH_AVX512: u32 = 89;

fn minor_version_of_rust() -> Option<u32> {
    let version = Command::new(var("RUSTC").ok()?).arg("--version").output().ok()?.stdout;
    str::from_utf8(&version).ok()?.split('.').nth(1)?.parse().ok()
}

fn main() {
    let target = |key: &str| var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let has = |feature: &str| target("FEATURE").split(',').any(|own| own == feature);
    let has_128_bits = match target("ARCH").as_str() {
        "x86_64" => true,
        "aarch64" => has("neon") && target("ENDIAN") == "little",
        "wasm32" => has("simd128"),
        _ => false,
    };
    let has_512_bits = target("ARCH") == "x86_64" && minor_version_of_rust() >= Some(RUST_WITH_AVX512);
    println!("cargo::rerun-if-changed=build.rs");
    for (kernel, is_built) in [("simd128_kernel", has_128_bits), ("avx512_kernel", has_512_bits)] {
        println!("cargo::rustc-check-cfg=cfg({kernel})");
        if is_built {
            println!("cargo::rustc-cfg={kernel}");
        }
    }
}
