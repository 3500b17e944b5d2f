//! What WebAssembly has no means of its own for: the time, and chance.

#[cfg(target_arch = "wasm32")]
mod calls {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn milliseconds() -> f64;

        #[wasm_bindgen(js_namespace = Math)]
        fn random() -> f64;
    }

    pub fn seed() -> Option<u32> {
        Some((random() * f64::from(u32::MAX)) as u32)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod calls {
    pub fn milliseconds() -> f64 {
        std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1000.0
    }

    /// Natively the library picks one.
    pub fn seed() -> Option<u32> {
        None
    }
}

pub use calls::seed;

/// Since some fixed moment.
pub fn seconds() -> f64 {
    calls::milliseconds() / 1000.0
}
