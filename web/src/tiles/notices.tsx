// What is said under a game: of a hint, of a board that is complete, and of the best board.

import type { Hint } from "#wasm";

import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { placeOf, plural } from "../parts/words";
import type { Finding, Game } from "./game";
import { tilesNamed } from "./words";

interface HintProps {
  hint: Hint;
  width: number;
  onLift: (tiles: number[]) => void;
}

export function HintNotice({ hint, width, onLift }: HintProps) {
  if (hint.advice === "place") {
    return (
      <Notice tone="info" title={`Tile ${hint.placed.tile + 1} goes at ${placeOf(hint.placed.cell, width)}`}>
        The board can be finished from here.
      </Notice>
    );
  }
  if (hint.advice !== "lift") return null;
  return (
    <Notice tone="warning" title={`Take back ${tilesNamed(hint.tiles)}`}>
      <p>
        The board can’t be finished as it is. All the others can stay.
        {!hint.isFewest && " The search was stopped, so taking back fewer might do."}
        {hint.isFewest && hint.tiles.length > 1 && " Taking back fewer won’t do."}
      </p>
      <Button onClick={() => onLift(hint.tiles)}>Put back in the tray</Button>
    </Notice>
  );
}

/** The credit goes to a player who laid the board with no help. */
export function Complete({ game, isAllPinned }: { game: Game; isAllPinned: boolean }) {
  const { hints, isFromSolver } = game;
  const isOwn = !isFromSolver && hints === 0 && !isAllPinned;
  const help = isFromSolver
    ? ", from the solver’s board"
    : hints > 0
      ? `, with ${plural(hints, "hint")}`
      : "";
  return (
    <Notice tone="good" title={isOwn ? "You solved it" : "The board is complete"}>
      Every edge matches{help}.
    </Notice>
  );
}

export function Best({ best, onGoOn }: { best: Finding & { is: "best" }; onGoOn: () => void }) {
  const score = `${best.matched.toLocaleString("en")} of ${plural(best.edges, "edge")} match`;
  return best.isProven ? (
    <Notice tone="warning" title={`At best, ${score}`}>
      No board is better, so this puzzle has no solution. Solve says why, and looks for a typo.
    </Notice>
  ) : (
    <Notice tone="warning" title={`Stopped: ${score}`}>
      <p>This is the best board so far. It is unproven whether more can match.</p>
      <Button onClick={onGoOn}>Go on from this board</Button>
    </Notice>
  );
}
