// The Rust library, in two workers: the board and the text stay live while a search runs.

import wasmUrl from "../../pkg/ninefold_bg.wasm?url";
import type { Replies } from "#wasm";
import { Lane } from "./lane";

export let quick: Lane;
export let searcher: Lane;
/** The options that the library declares, by kind. */
export let declared: Replies["options"];

export async function startEngine() {
  // Streaming would need a host that knows the file's media type.
  const module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  [quick, searcher] = [new Lane(module), new Lane(module)];
  declared = await quick.ask("options", {});
}
