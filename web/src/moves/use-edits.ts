import { useLayoutEffect, useRef } from "preact/hooks";

import type { Move, Problem, Source } from "#wasm";

import { quick } from "../engine";
import { problemOf } from "../engine/lane";
import { useStateFor } from "../parts/use-state-for";

/** Until the board shows an edit, the next one builds on its result, so that quick clicks all count. */
export function useEdits(source: Source, onChange: (source: Source) => void) {
  const [problem, setProblem] = useStateFor<Problem>(source);
  const latestRef = useRef<{ edited: Promise<Source>; isDone: boolean }>(undefined);
  useLayoutEffect(() => {
    if (latestRef.current?.isDone) latestRef.current = undefined;
  }, [source]);

  /** `moves` lead to the position that is shown, which is the one that the user means. */
  function edit(change: unknown, moves: Move[]) {
    const edited =
      latestRef.current?.edited.then((source) => quick.ask("edit", { source, moves: [], edit: change })) ??
      quick.ask("edit", { source, moves, edit: change });
    const latest = { edited, isDone: false };
    latestRef.current = latest;
    edited.then(
      (source) => {
        latest.isDone = true;
        onChange(source);
      },
      (error: unknown) => {
        latestRef.current = undefined;
        setProblem(problemOf(error));
      },
    );
  }
  return { edit, problem };
}
