// The game on the desk, and the edits of its puzzle that it outlasts.

import { useMemo } from "preact/hooks";

import type { Placed, Problem, Source, TileBoard } from "#wasm";

import { problemOf } from "../engine/lane";
import { useStateFor } from "../parts/use-state-for";
import { usePlay, useShown } from "../state/hooks";
import { type Work, playOf, withOptions, withPlay, withSource } from "../state/work";
import { type Finding, type Game, newGame } from "./game";
import { withPin, withoutPins } from "./pins";
import type { Change } from "./report";
import { retype } from "./retype";

export function useGame(source: Source, board: TileBoard | null) {
  const { desk } = useShown();
  const start = useMemo(() => newGame(board?.clues ?? []), [board]);
  const [game = start, keepGame] = usePlay<Game>("game");
  const [problem, setProblem] = useStateFor<Problem>(source);
  const gameOf = (work: Work) => (playOf(work)["game"] as Game | undefined) ?? start;
  const carried = (work: Work, edited: Source, finding?: Finding) =>
    withPlay(withSource(work, edited), { game: { ...gameOf(work), finding } });

  return {
    game,
    /** Why the last edit of the puzzle failed. */
    problem,
    /** Newer than `game`, while a search runs. */
    latest: () => gameOf(desk.work),
    keep: (change: (game: Game) => Game, label?: string) => keepGame((old = start) => change(old), label),
    startOver: () => keepGame(undefined, "starting over"),
    pin: (placed: Placed) =>
      board && desk.change("the pin", (work) => carried(work, withPin(work.source, board, placed))),
    unpin: (tiles: number[]) =>
      desk.change("unpinning", (work) => carried(work, withoutPins(work.source, tiles))),
    setOptions: (options: Record<string, string>) =>
      desk.edit("the option", withOptions(desk.work.source, options)),
    correct: (changes: Change[], sentence: string) =>
      void desk
        .changeSlowly("the correction", async (work) =>
          carried(work, await retype(work.source, changes), { is: "corrected", sentence }),
        )
        .catch((error: unknown) => setProblem(problemOf(error))),
  };
}

export type Play = ReturnType<typeof useGame>;
