// A game of tiles as the state model keeps it: how they lie, who laid them, and what the engine last said.

import type { Hint, Placed } from "#wasm";

import { type Arrangement, arrangementOf, put } from "./arrangement";
import { type Fields, type Reason, boardIn } from "./report";

export type Finding =
  | { is: "hint"; hint: Hint }
  /** If it `isStopped`, a smaller answer may exist. */
  | { is: "solved"; text: string; isStopped: boolean }
  | { is: "best"; text: string; matched: number; edges: number; isProven: boolean }
  | { is: "noSolution"; reason: Reason }
  | { is: "corrected"; sentence: string };

export interface Game {
  arrangement: Arrangement;
  /** The help that went into this board: some hints, or a whole board from the solver. */
  hints: number;
  isFromSolver: boolean;
  finding?: Finding;
}

export const newGame = (clues: Placed[]): Game => ({
  arrangement: arrangementOf(clues),
  hints: 0,
  isFromSolver: false,
});

/** That a puzzle has no solution stays true however its tiles lie. */
export const arranged = (game: Game, arrangement: Arrangement): Game => ({
  ...game,
  arrangement,
  finding: game.finding?.is === "noSolution" ? game.finding : undefined,
});

export function hinted(game: Game, hint: Hint): Game {
  if (hint.advice === "alreadySolved") return game;
  const given = hint.advice === "place" && hint.placed;
  return {
    ...game,
    arrangement: given ? put(game.arrangement, given.tile, given.cell, given.turns) : game.arrangement,
    hints: game.hints + 1,
    finding: { is: "hint", hint },
  };
}

/** After a report of `solve`, with or without `best`. */
export function reported(game: Game, report: { status: string; fields: Fields; text: string }): Game {
  const [{ status, fields }, text] = [report, report.text.trimEnd()];
  const [placed, { matched, inner_edges: edges }] = [boardIn(fields), fields];
  if (!placed) return { ...game, finding: { is: "noSolution", reason: fields } };
  const finding: Finding =
    matched !== undefined && edges !== undefined && matched < edges
      ? { is: "best", text, matched, edges, isProven: status === "best" }
      : { is: "solved", text, isStopped: status === "stopped" };
  return { arrangement: arrangementOf(placed), hints: 0, isFromSolver: true, finding };
}
