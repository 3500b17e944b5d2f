// `node scripts/cargo.js ARGS` is cargo, with the WebAssembly target installed.

import { cargo } from "./toolchain.js";

cargo(process.argv.slice(2));
