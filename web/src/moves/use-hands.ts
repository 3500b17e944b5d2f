// What a tap does. It is judged by the newest work, not by what is drawn, so quick taps all count.

import { useEffect } from "preact/hooks";

import type { Problem } from "#wasm";

import { quick } from "../engine";
import { problemOf } from "../engine/lane";
import { useStateFor } from "../parts/use-state-for";
import { useShown } from "../state/hooks";
import { withPlay, withSource } from "../state/work";
import { type Play, movesMade, numbersAhead, playIn, stepsOf } from "./walk";

/** A refusal is shown for this long, or until the next change. */
const REFUSAL_MS = 6000;
const FOLLOWING: Problem = {
  cause: "that is not a step of the answer, so nothing has changed",
  remedy: "to change the board, choose “Edit from here” or go back to the first step",
};
/** Every kind with moves has this edit, which changes nothing. */
const NO_TURN = { turn: { dial: 0, by: 0 } };

export function useHands<Edit>() {
  const { desk, work } = useShown();
  const [refusal, refuse] = useStateFor<Problem>(work);
  useEffect(() => {
    const timer = refusal && setTimeout(() => refuse(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal, refuse]);

  /** Edits the position that is shown, which is the one that the user means. */
  function force(edit: Edit | typeof NO_TURN) {
    desk
      .changeSlowly("the change on the board", async (work) => {
        const question = { source: work.source, moves: movesMade(playIn(work)), edit };
        return withSource(work, await quick.ask("edit", question));
      })
      .catch((error: unknown) => refuse(problemOf(error)));
  }

  /** `made` gives the steps that are made then, or nothing to stay. */
  const walk = (made: (before: number[], play: Play) => number[] | undefined) =>
    desk.change("the step", (work) => {
      const play = playIn(work);
      const next = play.walk && made(play.walk.made, play);
      return next ? withPlay(work, { walk: { ...play.walk, made: next } }) : work;
    });

  function advance() {
    walk((made, play) => {
      const [next] = numbersAhead(play);
      return next === undefined ? undefined : [...made, next];
    });
  }

  /** A tap on `mark` makes the step that has it, if one is ahead. Any other is an edit, unless steps are made. */
  function edit(edit: Edit, mark?: number) {
    const play = desk.isBusy ? {} : playIn(desk.work);
    const step = numbersAhead(play).find((number) => stepsOf(play)[number]?.marks.includes(mark ?? -1));
    if (step !== undefined) walk((made) => [...made, step]);
    else if (play.walk?.made.length) refuse(FOLLOWING);
    else force(edit);
  }

  return { edit, force, walk, advance, editFromHere: () => force(NO_TURN), refusal };
}
