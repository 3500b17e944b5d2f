// Builds the Rust into pkg/: the WebAssembly, the JavaScript that calls it, and its types.

import { homedir } from "node:os";
import { join } from "node:path";

import { TARGET, WEB, cargo } from "./toolchain.js";

const built = join(WEB, "target");
const common = ["--locked", "--target-dir", built];
// Panic messages hold paths, and a published page should not tell whose machine built it.
const remaps = [`${homedir()}=~`, `${join(WEB, "..")}=.`].map((pair) => `--remap-path-prefix=${pair}`);
const flags = ["--config", `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`];

cargo(["build", ...common, ...flags, "--release", "--package", "ninefold-web", "--target", TARGET]);
const wasm = join(built, TARGET, "release", "ninefold_web.wasm");
cargo([
  "run",
  ...common,
  "--package",
  "ninefold-bindgen",
  "--example",
  "bindgen",
  "--",
  wasm,
  join(WEB, "pkg"),
]);
