// The parts of the page that are fetched only when they are needed.

import type { Problem } from "#wasm";

import { Refusal } from "./refusal";

const NOT_DOWNLOADED: Problem = {
  cause: "a part of the page that this needs could not be downloaded",
  remedy: "connect to the network and try again, or reload the page",
};

/** Whether the network is at fault, and not the puzzle. */
export const isNotDownloaded = (problem: Problem | undefined) => problem?.cause === NOT_DOWNLOADED.cause;

export async function download(address: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    return await response.arrayBuffer();
  } catch {
    throw new Refusal(NOT_DOWNLOADED);
  }
}

let waits = 0;
const listeners = new Set<(isWaiting: boolean) => void>();

/** Tells whether the user waits for a download, now and at each change. Returns what ends that. */
export function watchWaiting(listener: (isWaiting: boolean) => void): () => void {
  listeners.add(listener);
  listener(waits > 0);
  return () => listeners.delete(listener);
}

function countWait(by: number) {
  waits += by;
  for (const listener of listeners) listener(waits > 0);
}

export function waitFor<T>(part: Promise<T>): Promise<T> {
  countWait(1);
  return part.finally(() => countWait(-1));
}
