// A queue of requests to one worker. To abandon a request is to replace the worker. Its script is part of the
// page's and the module is compiled already, so that fetches nothing.

import type { News, Problem, Replies, Request } from "#wasm";

import type { Job, Progress, Report } from "./messages";
import InlineWorker from "./worker?worker&inline";

/** Most requests end sooner than a new worker would start, so an unwanted one gets this long. */
const GRACE_MS = 200;

export type Verb = keyof Replies;
export type Question<V extends Verb> = Extract<Request, Record<V, unknown>>[V];

export type Ask = <V extends Verb>(verb: V, question: Question<V>, extras?: Extras) => Promise<Replies[V]>;

export interface Extras {
  /** Abandons the request. */
  signal?: AbortSignal;
  /** The address of a blob. Once that is revoked, the search ends with its best answer so far. */
  lifeline?: string;
  onNews?: (news: News, bytes: Uint8Array<ArrayBuffer>) => void;
  onProgress?: (progress: Progress) => void;
  attachment?: Blob;
  onAttachment?: (attachment: Blob) => void;
}

/** A request that the engine could not answer. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) {
    const { cause, remedy, file, hint } = error.problem;
    const told = {
      cause: file ? `the file ${file}: ${cause}` : cause,
      remedy: hint ? `${remedy}; ${hint}` : remedy,
    };
    return { ...error.problem, ...told };
  }
  return {
    cause: `the solver broke off (${error instanceof Error ? error.message : String(error)})`,
    remedy:
      "the puzzle may need more memory than a browser gives: try a smaller one, or the ninefold command",
  };
}

interface Waiting extends Extras {
  request: string;
  resolve: (json: string) => void;
  reject: (error: unknown) => void;
}

export class Lane {
  #worker = this.#newWorker();
  /** The first is with the worker. */
  #queue: Waiting[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  readonly ask: Ask = async <V extends Verb>(verb: V, question: Question<V>, extras: Extras = {}) => {
    extras.signal?.throwIfAborted();
    const json = await new Promise<string>((resolve, reject) => {
      const waiting = { ...extras, request: JSON.stringify({ [verb]: question }), resolve, reject };
      extras.signal?.addEventListener("abort", () => this.#abandon(waiting));
      if (this.#queue.push(waiting) === 1) this.#sendFirst();
    });
    const reply = JSON.parse(json) as { Ok: Replies[V] } | { Err: Problem };
    if ("Err" in reply) throw new Refusal(reply.Err);
    return reply.Ok;
  };

  #newWorker(): Worker {
    const worker = new InlineWorker();
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    worker.onerror = ({ message }) => this.#hear({ type: "crash", message });
    return worker;
  }

  #sendFirst() {
    const first = this.#queue[0];
    if (!first) return;
    const { request, attachment, lifeline } = first;
    const job: Job = { module: this.module, request, attachment, lifeline };
    this.#worker.postMessage(job);
  }

  #hear(report: Report) {
    const first = this.#queue[0];
    if (!first) return;
    if (report.type === "progress") {
      if (!first.signal?.aborted) first.onProgress?.(report.progress);
    } else if (report.type === "news") {
      if (!first.signal?.aborted) for (const [news, bytes] of report.batch) first.onNews?.(news, bytes);
    } else if (report.type === "crash") {
      first.reject(new Error(report.message));
      this.#replaceWorker();
    } else {
      this.#queue.shift();
      first.onAttachment?.(report.attachment);
      first.resolve(report.json);
      this.#sendFirst();
    }
  }

  #abandon(waiting: Waiting) {
    waiting.reject(waiting.signal?.reason);
    if (this.#queue[0] === waiting) {
      setTimeout(() => this.#queue[0] === waiting && this.#replaceWorker(), GRACE_MS);
    } else {
      this.#queue = this.#queue.filter((other) => other !== waiting);
    }
  }

  #replaceWorker() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = this.#newWorker();
    this.#queue.shift();
    this.#sendFirst();
  }
}
