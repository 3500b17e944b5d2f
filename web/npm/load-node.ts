// Starts the WebAssembly with no wait, so that `require` works too.

import { readFileSync } from "node:fs";

import { initSync } from "../pkg/ninefold.js";

initSync({ module: readFileSync(new URL("../pkg/whole.wasm", import.meta.url)) });
