// Finds a Rust that builds WebAssembly, and installs one if there is none.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
export const WEB = join(import.meta.dirname, "..");
const OWN_FOLDER = join(WEB, ".toolchain");
const OWN_VERSION = "1.96.0";

/** @param {NodeJS.ProcessEnv} env */
function hasTarget(env) {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
    env,
    encoding: "utf8",
  });
  return asked.status === 0 && existsSync(asked.stdout.trim());
}

/** The environment whose `cargo` has the target. */
function environment() {
  const own = { ...process.env, PATH: `${join(OWN_FOLDER, "bin")}${delimiter}${process.env["PATH"] ?? ""}` };
  if (hasTarget(process.env)) return process.env;
  if (hasTarget(own)) return own;

  spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget(process.env)) return process.env;

  console.error(`rustup could not add ${TARGET}, so Rust ${OWN_VERSION} goes into ${OWN_FOLDER}`);
  const packages = [`rust=${OWN_VERSION}`, `rust-std-${TARGET}=${OWN_VERSION}`];
  const create = ["create", "--yes", "--quiet", "--prefix", OWN_FOLDER, "--channel", "conda-forge"];
  spawnSync("micromamba", [...create, ...packages], { stdio: "inherit" });
  if (hasTarget(own)) return own;

  console.error(`error: no Rust here builds ${TARGET}\n  help: install rustup or micromamba, and try again`);
  process.exit(1);
}

/**
 * Runs that cargo in the page's workspace, and exits if it fails.
 * @param {string[]} args
 */
export function cargo(args) {
  const { status, error } = spawnSync("cargo", args, { cwd: WEB, env: environment(), stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
