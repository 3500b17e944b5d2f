// What passes between the page and a worker.

export interface Job {
  module: WebAssembly.Module;
  request: string;
  attachment: Blob | undefined;
}

export interface Progress {
  /** An estimate, from 0 to 1. */
  done: number;
  best: number | undefined;
  lowerBound: number | undefined;
}

export type Report =
  | { type: "progress"; progress: Progress }
  | { type: "reply"; json: string; attachment: Blob }
  | { type: "crash"; message: string };
