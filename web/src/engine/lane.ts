// A queue of requests to one worker. To abandon a request is to replace the worker. Its script is part of the
// page's and the module is compiled already, so that fetches nothing.

import type { News, Problem, Replies, Request } from "#wasm";

import type { Job, Progress, Report } from "./messages";
import { moduleFor } from "./modules";
import { Refusal } from "./refusal";
import InlineWorker from "./worker?worker&inline";

export { Refusal, problemOf } from "./refusal";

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
}

interface Waiting extends Extras {
  request: string;
  module: WebAssembly.Module;
  resolve: (json: string) => void;
  reject: (error: unknown) => void;
}

export class Lane {
  /** A worker runs only the module that it began with. */
  #running: { worker: Worker; module: WebAssembly.Module } | undefined;
  /** The first is with the worker. */
  #queue: Waiting[] = [];

  readonly ask: Ask = async <V extends Verb>(verb: V, question: Question<V>, extras: Extras = {}) => {
    const [{ signal }, request] = [extras, JSON.stringify({ [verb]: question })];
    signal?.throwIfAborted();
    const json = await new Promise<string>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason as Error));
      // A request joins the queue once it has its module, so that a slow download holds up no other.
      moduleFor(verb, question).then(
        (module) => this.#enqueue({ ...extras, request, module, resolve, reject }),
        reject,
      );
    });
    const reply = JSON.parse(json) as { Ok: Replies[V] } | { Err: Problem };
    if ("Err" in reply) throw new Refusal(reply.Err);
    return reply.Ok;
  };

  /** Whether no request is with the worker. */
  get isIdle(): boolean {
    return this.#queue.length === 0;
  }

  #enqueue(waiting: Waiting) {
    if (waiting.signal?.aborted) return;
    waiting.signal?.addEventListener("abort", () => this.#abandon(waiting));
    if (this.#queue.push(waiting) === 1) this.#sendFirst();
  }

  #newWorker(): Worker {
    const worker = new InlineWorker();
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    worker.onerror = ({ message }) => this.#hear({ type: "crash", message });
    return worker;
  }

  #sendFirst() {
    const first = this.#queue[0];
    if (!first) return;
    const { module, request, attachment, lifeline } = first;
    if (this.#running?.module !== module) this.#endWorker();
    this.#running ??= { worker: this.#newWorker(), module };
    const job: Job = { module, request, attachment, lifeline };
    this.#running.worker.postMessage(job);
  }

  #next() {
    this.#queue.shift();
    this.#sendFirst();
  }

  #hear(report: Report) {
    const first = this.#queue[0];
    if (!first) return;
    if (report.type === "progress") {
      if (!first.signal?.aborted) first.onProgress?.(report.progress);
    } else if (report.type === "news") {
      if (!first.signal?.aborted) for (const [news, bytes] of report.batch) first.onNews?.(news, bytes);
    } else if (report.type === "crash") {
      first.reject(report.problem ? new Refusal(report.problem) : new Error(report.message));
      this.#replaceWorker();
    } else {
      first.resolve(report.json);
      this.#next();
    }
  }

  #abandon(waiting: Waiting) {
    if (this.#queue[0] === waiting) {
      setTimeout(() => this.#queue[0] === waiting && this.#replaceWorker(), GRACE_MS);
    } else {
      this.#queue = this.#queue.filter((other) => other !== waiting);
    }
  }

  #endWorker() {
    if (!this.#running) return;
    const { worker } = this.#running;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    this.#running = undefined;
  }

  #replaceWorker() {
    this.#endWorker();
    this.#next();
  }
}
