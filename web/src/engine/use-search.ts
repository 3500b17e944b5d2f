import { useLayoutEffect, useRef } from "preact/hooks";

import type { Problem } from "#wasm";

import { searcher } from ".";
import { useStateFor } from "../parts/use-state-for";
import { type Ask, Refusal, problemOf } from "./lane";
import type { Progress } from "./messages";
import { loadAhead } from "./modules";

export type { Ask };

/** A search that is told to stop gets this long to hand in its best answer. */
const STOPPING_MS = 5000;
/** The first answer is shown before anything more is fetched. */
const AFTER_ANSWER_MS = 1000;

export interface Task {
  /** Such as "Solving". */
  doing: string;
  /** What is left unknown if it is stopped. */
  unknown: string;
  /** Something quicker to offer then. */
  instead?: { label: string; run: () => void };
}

export type SearchState =
  | { status: "running"; task: Task; startedAt: number; progress?: Progress }
  | { status: "stopped"; task: Task; progress?: Progress }
  | { status: "failed"; problem: Problem };

export interface Search {
  state: SearchState | undefined;
  /**
   * Ends any search that runs, and starts this one. After Stop, a request that has a best answer so far still
   * gives it, and then the stage says that it is unproven. Any other fails, and the status says so.
   */
  run: (task: Task, work: (ask: Ask) => Promise<void>) => void;
  stop: () => void;
  /** Ends any search, and says nothing of it. */
  forget: () => void;
}

interface Running {
  stop: () => void;
  abandon: () => void;
}

/** One search at a time, which ends when its `subject` changes or leaves the page. */
export function useSearch(subject: unknown): Search {
  const [state, setState] = useStateFor<SearchState>(subject);
  const runningRef = useRef<Running>(undefined);
  useLayoutEffect(() => () => runningRef.current?.abandon(), [subject]);

  function forget() {
    runningRef.current?.abandon();
    setState(undefined);
  }

  function run(task: Task, work: (ask: Ask) => Promise<void>) {
    forget();
    const control = new AbortController();
    const [{ signal }, starter] = [control, document.activeElement];
    const lifeline = URL.createObjectURL(new Blob());
    let [isStopping, isWanted] = [false, true];
    let progress: Progress | undefined;
    runningRef.current = {
      stop() {
        isStopping = true;
        URL.revokeObjectURL(lifeline);
        // One that still waits for a download has nothing to hand in.
        setTimeout(() => control.abort(), searcher.isIdle ? 0 : STOPPING_MS);
        // The Stop button is about to go, and would take the keyboard's place with it.
        if (starter instanceof HTMLElement) starter.focus();
      },
      abandon() {
        isWanted = false;
        control.abort();
      },
    };
    const ask: Ask = (verb, question, extras) => {
      if (isStopping) control.abort();
      const started = { status: "running", task, startedAt: performance.now() } as const;
      const onProgress = (latest: Progress) => setState({ ...started, progress: (progress = latest) });
      if (!signal.aborted) setState(started);
      return searcher.ask(verb, question, { ...extras, signal, lifeline, onProgress });
    };
    const failed = (error: unknown): SearchState =>
      isStopping && (signal.aborted || error instanceof Refusal)
        ? { status: "stopped", task, progress }
        : { status: "failed", problem: problemOf(error) };
    void work(ask)
      .then(() => undefined, failed)
      .then((ending) => {
        URL.revokeObjectURL(lifeline);
        if (isWanted) setState(ending);
        setTimeout(loadAhead, AFTER_ANSWER_MS);
      });
  }

  return { state, run, stop: () => runningRef.current?.stop(), forget };
}
