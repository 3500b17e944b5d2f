// Builds the Rust into pkg/: the WebAssembly, the JavaScript that calls it, and its types.

import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { TARGET, WEB, cargo } from "./toolchain.js";

const built = resolve(process.env["CARGO_TARGET_DIR"] ?? join(WEB, "target"));
const common = ["--locked", "--target-dir", built];
// Panic messages hold paths, and a published page should not tell whose machine built it.
const remaps = [`${homedir()}=~`, `${join(WEB, "..")}=.`].map((pair) => `--remap-path-prefix=${pair}`);
const flags = ["--config", `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`];

// A crate that is built as a Rust library too gets no link-time optimization.
const module = ["--package", "ninefold-web", "--lib", "--crate-type", "cdylib"];
const profile = process.argv.includes("--quick") ? "quick" : "release";
const setup = profile === "quick" ? [] : flags;
cargo(["rustc", ...common, ...setup, "--profile", profile, ...module, "--target", TARGET]);
const wasm = join(built, TARGET, profile, "ninefold_web.wasm");
// Any Rust builds this, and the usual one has some of its crates built already.
const bindgen = ["run", ...common, "--package", "ninefold-bindgen", "--example", "bindgen"];
execFileSync("cargo", [...bindgen, "--", wasm, join(WEB, "pkg")], { cwd: WEB, stdio: "inherit" });
