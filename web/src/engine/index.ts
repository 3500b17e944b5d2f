// The Rust library, in two workers: the board and the text stay live while a search runs.

import type { Replies } from "#wasm";

import options from "../../pkg/options.json";
import { Lane } from "./lane";
import { loadAhead } from "./modules";

/** Whoever has not solved anything by now is reading, and leaves the network idle. */
const IDLE_MS = 20_000;

export const [quick, searcher] = [new Lane(), new Lane()];
/** The options that the library declares, by kind. */
export const declared = options as unknown as Replies["options"];

export function startEngine() {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off");
  setTimeout(loadAhead, IDLE_MS);
}
