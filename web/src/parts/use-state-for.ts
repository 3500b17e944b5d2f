import { useState } from "preact/hooks";

/** State that belongs to `subject`, and is gone once that changes: an answer never outlives its puzzle. */
export function useStateFor<T>(subject: unknown): [T | undefined, (value: T | undefined) => void] {
  const [held, hold] = useState<{ subject: unknown; value: T | undefined }>();
  return [held && held.subject === subject ? held.value : undefined, (value) => hold({ subject, value })];
}
