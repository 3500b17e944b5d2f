// Starts the WebAssembly. Bundlers know this form of address, and copy the file.

import init from "../pkg/ninefold.js";

await init({ module_or_path: new URL("../pkg/whole.wasm", import.meta.url) });
