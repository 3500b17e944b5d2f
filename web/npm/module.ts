// One request to the WebAssembly. No exception may pass through it, as that would skip Rust's cleaning up.

import type { News, Problem, Progress, Replies, Request } from "../pkg/ninefold.js";
import { __wbg_reset_state as restart, respond } from "../pkg/ninefold.js";
import { InputError, InternalError } from "./errors.js";

export interface Listeners {
  onProgress?: ((progress: Progress) => unknown) | undefined;
  /** Says whether to go on. */
  onNews?: (news: News, bytes: Uint8Array<ArrayBuffer>) => boolean;
}

export function ask<V extends keyof Replies>(
  request: Extract<Request, Record<V, unknown>>,
  attachment: Uint8Array = new Uint8Array(),
  { onProgress, onNews }: Listeners = {},
): Replies[V] {
  const thrown: unknown[] = [];
  let panic = "it needs more memory than WebAssembly has";
  function guarded(listen: () => unknown): boolean {
    try {
      return thrown.length === 0 && listen() !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  }

  let json: string;
  try {
    json = respond(JSON.stringify(request), attachment, {
      shouldStop: () => thrown.length > 0,
      progress: (progress) => void guarded(() => onProgress?.(JSON.parse(progress) as Progress)),
      hear: (news, bytes) => guarded(() => onNews?.(JSON.parse(news) as News, bytes)),
      panic: (message) => (panic = message),
    });
  } catch (error) {
    restart();
    throw new InternalError(`the solver broke off: ${panic}`, { cause: error });
  }
  if (thrown.length > 0) throw thrown[0];
  const reply = JSON.parse(json) as { Ok: Replies[V] } | { Err: Problem };
  if ("Err" in reply) throw new InputError(reply.Err);
  return reply.Ok;
}
