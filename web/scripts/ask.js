// Asks the built WebAssembly for the library's tables.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { WEB } from "./toolchain.js";

/**
 * @template {"catalog" | "options"} V
 * @param {V} verb
 */
export async function askWhole(verb) {
  const { initSync, respond } = await import("#wasm");
  initSync({ module: readFileSync(join(WEB, "pkg", "whole.wasm")) });
  const host = { progress: console.error, panic: console.error, shouldStop: () => false, hear: () => true };
  /** @type {unknown} */
  const reply = JSON.parse(respond(JSON.stringify({ [verb]: {} }), new Uint8Array(), host));
  return /** @type {{ Ok: import("#wasm").Replies[V] }} */ (reply).Ok;
}
