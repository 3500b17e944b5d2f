// What every stage does to solve, and to say how many solutions there are.

import type { ComponentChildren } from "preact";

import type { Counted, Problem, Solved, Source } from "#wasm";

import type { Ask, Search, Task } from "../engine/use-search";
import { usePlay } from "../state/hooks";
import { Button } from "./button";

export const SOLVING: Task = {
  doing: "Solving",
  unknown: "The search did not finish, so nothing is proven.",
};
export const MAKING: Task = { doing: "Making a puzzle", unknown: "No puzzle was made." };
/** Ends a search that was stopped with nothing to show. */
export const STOPPED: Problem = { cause: "the search was stopped", remedy: "try again" };
const COUNTING: Task = { doing: "Counting solutions", unknown: "The number of solutions is still unknown." };

/** The kind that asks knows what its solutions are. */
export async function solve<Solution>(ask: Ask, source: Source, any: boolean) {
  return (await ask("solve", { source, any })) as Solved<Solution>;
}

/** `turnsAside` says what counts as the same solution. */
export function useCount(source: Source, search: Search, turnsAside: string) {
  const [counted, setCounted] = usePlay<Counted>("count");
  const count = (limit?: number) =>
    search.run(COUNTING, async (ask) => setCounted(await ask("count", { source, limit })));
  let summary: ComponentChildren;
  if (counted?.isExact) {
    const number = BigInt(counted.solutions).toLocaleString("en");
    summary = (
      <p>
        {number === "1" ? "This is the only solution" : `There are ${number} different solutions`}
        {turnsAside}.
      </p>
    );
  } else if (counted) {
    summary = (
      <>
        <p>There is more than one solution{turnsAside}.</p>
        <Button onClick={() => count()}>Count them all</Button>
      </>
    );
  }
  return { summary, testUniqueness: () => counted ?? count(2) };
}

export function TooLarge() {
  return <p class="too-large">This puzzle is too large to draw. Solve gives its answer as text.</p>;
}
