import { useEffect, useState } from "preact/hooks";

import type { Problem } from "#wasm";

import { problemOf } from "../engine/lane";

type Task<T> = (signal: AbortSignal) => Promise<T>;

interface Awaiting<T> {
  value?: T;
  /** It stays while the next is out, so that nothing flickers. */
  last?: T;
  problem?: Problem;
  retry: () => void;
}

/** Runs `task`, and again whenever it is another function. */
export function useAwaited<T>(task: Task<T>): Awaiting<T> {
  const [attempt, setAttempt] = useState(0);
  const [done, setDone] = useState<{ task?: Task<T>; last?: T; problem?: Problem }>({});
  useEffect(() => {
    const control = new AbortController();
    void task(control.signal)
      .then(
        (last) => ({ last }),
        (error: unknown) => ({ problem: problemOf(error) }),
      )
      .then((ending) => control.signal.aborted || setDone({ task, ...ending }));
    return () => control.abort();
  }, [task, attempt]);
  const [{ last, problem }, retry] = [done, () => setAttempt(attempt + 1)];
  return done.task === task ? { value: last, last, problem, retry } : { last, retry };
}
