import { useEffect, useState } from "preact/hooks";

import type { Problem } from "#wasm";

import { problemOf } from "../engine/lane";

type Task<T> = (signal: AbortSignal) => Promise<T>;

/** Runs `task`, and again whenever it is another function. `last` stays meanwhile, so that nothing flickers. */
export function useAwaited<T>(task: Task<T>): { value?: T; last?: T; problem?: Problem } {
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
  }, [task]);
  return done.task === task ? { ...done, value: done.last } : { last: done.last };
}
