// What passes between the page and a worker.

import type { News, Problem, Progress } from "#wasm";

export type { Progress };

export interface Job {
  module: WebAssembly.Module;
  request: string;
  attachment: Blob | undefined;
  /** The address of a blob, which the page revokes to stop the search. */
  lifeline: string | undefined;
}

export type Report =
  | { type: "progress"; progress: Progress }
  | { type: "news"; batch: [News, Uint8Array<ArrayBuffer>][] }
  | { type: "reply"; json: string }
  | { type: "crash"; message: string; problem?: Problem };
