// Finds the answer of a kind with moves, and keeps it in the work.

import type { Source, Steps } from "#wasm";

import { about, call } from "../engine/call";
import type { Ask, Search } from "../engine/use-search";
import { SOLVING, solve } from "../parts/solving";
import { useReveal } from "../parts/use-reveal";
import { useShown } from "../state/hooks";
import { isSameSource, withPlay } from "../state/work";
import type { Proof } from "./proof";
import { type Answer, type Play, playIn } from "./walk";

async function answerOf(ask: Ask, source: Source, any: boolean): Promise<Answer> {
  const solved = await solve<Steps>(ask, source, any);
  if (solved.status === "solved") {
    const { text, solution, isStopped } = solved;
    return { status: "solved", text, solution, search: isStopped ? "stopped" : any ? "any" : "shortest" };
  }
  const { reports } = await call<Proof>(ask, { verb: "solve", ...about(source), options: { any: true } });
  return { status: "noSolution", proof: reports[0]?.fields ?? { reason: solved.reason } };
}

export function useSolver(source: Source, search: Search) {
  const { desk, work } = useShown();
  const [endRef, reveal] = useReveal<HTMLDivElement>();

  function keep(label: string, play: Play) {
    desk.change(label, (work) => (isSameSource(work.source, source) ? withPlay(work, { ...play }) : work));
    reveal();
  }

  function start(isHint: boolean, any = false) {
    const { answer, walk } = playIn(work);
    const label = isHint ? "the hint" : "solving";
    if (answer && (answer.status === "noSolution" || answer.search === "shortest")) {
      if (walk && walk.isHint !== isHint) keep(label, { walk: { ...walk, isHint } });
      else reveal();
      return;
    }
    const instead = any ? undefined : { label: "Take any answer", run: () => start(isHint, true) };
    search.run({ ...SOLVING, instead }, async (ask) =>
      keep(label, { answer: await answerOf(ask, source, any), walk: { made: [], isHint } }),
    );
  }

  /** `endRef` goes where the result ends. */
  return { start, endRef };
}
