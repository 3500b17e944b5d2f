import { useLayoutEffect, useRef } from "preact/hooks";

import type { Problem, Replies } from "#wasm";

import { searcher } from ".";
import { useStateFor } from "../parts/use-state-for";
import { type Extras, type Question, type Verb, problemOf } from "./lane";
import type { Progress } from "./messages";

export type Ask = <V extends Verb>(verb: V, question: Question<V>, extras?: Extras) => Promise<Replies[V]>;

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
  /** Ends any search that runs, and starts this one. */
  run: (task: Task, work: (ask: Ask) => Promise<void>) => void;
  stop: () => void;
  /** Ends any search, and says nothing of it. */
  forget: () => void;
}

/** One search at a time, which ends when its `subject` changes or leaves the page. */
export function useSearch(subject: unknown): Search {
  const [state, setState] = useStateFor<SearchState>(subject);
  const runningRef = useRef<{ control: AbortController; starter: Element | null }>(undefined);
  useLayoutEffect(() => () => runningRef.current?.control.abort(), [subject]);

  function forget() {
    runningRef.current?.control.abort();
    setState(undefined);
  }

  function run(task: Task, work: (ask: Ask) => Promise<void>) {
    forget();
    const control = new AbortController();
    const { signal } = control;
    runningRef.current = { control, starter: document.activeElement };
    const ask: Ask = (verb, question, extras) => {
      const started = { status: "running", task, startedAt: performance.now() } as const;
      const onProgress = (progress: Progress) => setState({ ...started, progress });
      setState(started);
      return searcher.ask(verb, question, { ...extras, signal, onProgress });
    };
    work(ask).then(
      () => signal.aborted || setState(undefined),
      (error: unknown) => signal.aborted || setState({ status: "failed", problem: problemOf(error) }),
    );
  }

  function stop() {
    if (state?.status !== "running") return;
    runningRef.current?.control.abort();
    setState({ status: "stopped", task: state.task, progress: state.progress });
    // The Stop button is about to go, and would take the keyboard's place with it.
    if (runningRef.current?.starter instanceof HTMLElement) runningRef.current.starter.focus();
  }

  return { state, run, stop, forget };
}
