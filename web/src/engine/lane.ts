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
  module: Promise<WebAssembly.Module>;
  resolve: (json: string) => void;
  reject: (error: unknown) => void;
}

export class Lane {
  /** A worker runs only the module that it began with. */
  #running: { worker: Worker; module: WebAssembly.Module } | undefined;
  /** The first is with the worker. */
  #queue: Waiting[] = [];

  readonly ask: Ask = async <V extends Verb>(verb: V, question: Question<V>, extras: Extras = {}) => {
    extras.signal?.throwIfAborted();
    const json = await new Promise<string>((resolve, reject) => {
      const [request, module] = [JSON.stringify({ [verb]: question }), moduleFor(verb, question)];
      const waiting = { ...extras, request, module, resolve, reject };
      module.catch(reject);
      extras.signal?.addEventListener("abort", () => this.#abandon(waiting));
      if (this.#queue.push(waiting) === 1) void this.#sendFirst();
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

  async #sendFirst() {
    const first = this.#queue[0];
    const module = await first?.module.catch(() => undefined);
    if (!first || first !== this.#queue[0]) return;
    if (!module) return this.#next();
    if (this.#running?.module !== module) this.#endWorker();
    this.#running ??= { worker: this.#newWorker(), module };
    const { request, attachment, lifeline } = first;
    const job: Job = { module, request, attachment, lifeline };
    this.#running.worker.postMessage(job);
  }

  #next() {
    this.#queue.shift();
    void this.#sendFirst();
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
    waiting.reject(waiting.signal?.reason);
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
