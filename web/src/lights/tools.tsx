// What a tap on the board does, and the controls that go with each choice.

import type { LightsBoard, LightsEdit } from "#wasm";

import { Button } from "../parts/button";
import { Counter, OneOf } from "../parts/controls";
import { Grid } from "../parts/grid";
import { capitalized, placeOf, range } from "../parts/words";
import { nameOf } from "./look";

export const TOOLS = {
  Set: "Tap the lights until the board looks like yours.",
  Press: "A tap changes a light and its neighbors, as in the game.",
  Holes: "Tap a cell to take it away, or to put it back.",
  Locks: "Tap a light that changes but can’t be pressed.",
  Goal: "The board shows the goal. Tap a light to change what it must end as; ? is any state.",
  Stencil: "In the small grid, tap the cells that a press on its middle changes.",
};
export type Tool = keyof typeof TOOLS;

/** With more states, the others are set by tapping or under Options. */
const MAX_GOAL_BUTTONS = 3;
const CELL_ICONS = ["M5 5h14v14H5z", "M12 3l8 4.5v9L12 21l-8-4.5v-9z"];

interface Props {
  board: LightsBoard;
  edit: (edit: LightsEdit) => void;
}

export function Shape({ board, edit }: Props) {
  const { width, height, maxSide, isHex } = board;
  return (
    <div class="tools">
      <Counter
        label="Rows"
        value={height}
        max={maxSide}
        onChange={(_, rows) => edit({ grow: { rows, columns: 0 } })}
      />
      <Counter
        label="Columns"
        value={width}
        min={isHex ? Math.floor(height / 2) + 1 : 1}
        max={maxSide}
        onChange={(_, columns) => edit({ grow: { rows: 0, columns } })}
      />
      <OneOf
        label="Cells"
        words={["Squares", "Hexagons"]}
        icons={CELL_ICONS}
        value={isHex ? "Hexagons" : "Squares"}
        onChange={(word) => edit({ hexagons: word === "Hexagons" })}
      />
    </div>
  );
}

export function Goals({ board, edit }: Props) {
  return (
    <div class="tools">
      {range(Math.min(board.states, MAX_GOAL_BUTTONS)).map((state) => (
        <Button key={state} onClick={() => edit({ goals: state })}>
          All {nameOf(board, state)}
        </Button>
      ))}
      <Button isOff={board.wantsEqual} onClick={() => edit({ goals: null })}>
        All alike
      </Button>
    </div>
  );
}

export function Stencil({ board, edit }: Props) {
  if (board.isHex) return <p class="help">A hexagon always changes itself and the six around it.</p>;
  const [side, steps] = [board.stencil.length, board.stencil.flat()];
  return (
    <div class="scroller">
      <Grid label="Stencil" class="lights stencil" columns={side} count={steps.length}>
        {(cell, tabIndex) => (
          <button
            type="button"
            class={`light ${steps[cell] ? "reached" : ""}`}
            tabIndex={tabIndex}
            aria-label={`${capitalized(placeOf(cell, side))} of the stencil: ${steps[cell] ?? 0}`}
            onClick={() => edit({ reach: { cell } })}
          >
            {steps[cell] !== 0 && <span class="state">+{steps[cell]}</span>}
            {2 * cell + 1 === steps.length && <span class="press" />}
          </button>
        )}
      </Grid>
    </div>
  );
}
