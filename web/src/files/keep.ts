// The user's files. A work holds only the id of a set of them, so that its history stays small.

import { useCallback } from "preact/hooks";

import type { Problem } from "#wasm";

import { Refusal } from "../engine/lane";
import { useAwaited } from "../parts/use-awaited";
import { MAX_BYTES, type StoredFile, retrieve, store } from "./database";

export const GONE: Problem = {
  cause: "this browser no longer has the picture",
  remedy: "choose it again",
};

/** The sets that the browser would not store. They last as long as the page. */
const unstored = new Map<string, File[]>();

export const isStored = (id: string) => !unstored.has(id);

async function contentOf(file: File): Promise<StoredFile> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal({
      cause: `cannot read ${file.name}`,
      remedy: "choose a file that exists and can be read",
    });
  });
  return { name: file.name, type: file.type, bytes };
}

/** Returns the id of the set. */
export async function keepFiles(kind: string, files: File[]): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const hold = () => unstored.set(id, files);
  if (files.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) hold();
  else await store(id, kind, await Promise.all(files.map(contentOf))).catch(hold);
  return id;
}

/** None if they had to make room for others, or the user has cleared the browser's storage. */
export async function filesOf(id: string): Promise<File[]> {
  const fileOf = ({ name, type, bytes }: StoredFile) => new File([bytes], name, { type });
  return unstored.get(id) ?? (await retrieve(id).catch(() => undefined))?.map(fileOf) ?? [];
}

/** Nothing while they load. */
export const useKeptFiles = (id: string) => useAwaited(useCallback(() => filesOf(id), [id])).value;
