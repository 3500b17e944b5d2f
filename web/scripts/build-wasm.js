// Builds the Rust into pkg/: the WebAssembly modules, the JavaScript that calls any of them, and its types.
// `--whole` leaves out the light modules, and `--quick` most of the optimizing too.

import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { askWhole } from "./ask.js";
import { PLAIN } from "./modules.js";
import { TARGET, WEB, cargo } from "./toolchain.js";

const PKG = join(WEB, "pkg");
const isQuick = process.argv.includes("--quick");
const built = resolve(process.env["CARGO_TARGET_DIR"] ?? join(WEB, "target"));
const common = ["--locked", "--target-dir", built];
// Panic messages hold paths, and a published page should not tell whose machine built it.
const remaps = [`${homedir()}=~`, `${join(WEB, "..")}=.`].map((pair) => `--remap-path-prefix=${pair}`);
const flags = isQuick ? [] : ["--config", `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`];
const profile = isQuick ? "quick" : "release";

/** @param {string} name @param {string[]} args */
function build(name, args) {
  // A crate that is built as a Rust library too gets no link-time optimization.
  const module = ["--package", "ninefold-web", "--lib", "--crate-type", "cdylib"];
  cargo(["rustc", ...common, ...flags, "--profile", profile, ...module, "--target", TARGET, ...args]);
  const wasm = join(built, TARGET, profile, "ninefold_web.wasm");
  // Any Rust builds this, and the usual one has some of its crates built already.
  const bindgen = ["run", "--quiet", ...common, "--package", "ninefold-bindgen", "--example", "bindgen"];
  execFileSync("cargo", [...bindgen, "--", wasm, PKG], { cwd: WEB, stdio: "inherit" });
  const file = join(PKG, `${name}.wasm`);
  renameSync(join(PKG, "ninefold_bg.wasm"), file);
  if (isQuick) return;
  // The order puts the copies of a generic function side by side, where gzip finds them. Higher levels compress worse.
  const passes = ["-O1", "--reorder-functions-by-name", "--strip-debug"];
  const program = join(WEB, "node_modules/binaryen/bin/wasm-opt");
  execFileSync(process.execPath, [program, file, ...passes, "--output", file], { stdio: "inherit" });
}

rmSync(PKG, { recursive: true, force: true });
mkdirSync(PKG);
if (!isQuick && !process.argv.includes("--whole")) {
  // These share one build of the library, and the linker drops what each doesn't reach.
  const lean = ["--config", 'profile.release.package.ninefold.opt-level="z"', "--no-default-features"];
  for (const [name, kinds] of Object.entries(PLAIN)) build(name, [...lean, "--features", kinds.join()]);
  // Long searches run in this one, and inlining gives them back the speed that level z takes.
  build("text", [...lean, "--features", "text", "--", "-Cllvm-args=-inline-threshold=250"]);
}
// The last one's JavaScript stays, and has all that the others import.
build("whole", []);
writeFileSync(join(PKG, "options.json"), JSON.stringify(await askWhole("options")));
