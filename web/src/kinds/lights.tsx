import { useState } from "preact/hooks";

import type { LightsBoard, LightsEdit } from "#wasm";

import file from "../../../puzzles/lights.txt?raw";
import { type BoardProps, movesStage } from "../moves/stage";
import { Counter, Either } from "../parts/controls";
import { Grid } from "../parts/grid";
import { capitalized, placeOf, plural } from "../parts/words";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

function Board({ board, ahead, edit }: BoardProps<LightsBoard, LightsEdit>) {
  const { width, height, maxSide, states, cells, isFlip } = board;
  const [off, on] = isFlip ? ["light", "dark"] : ["off", "on"];
  const [presses, setPresses] = useState(false);
  const stepAt = new Map(ahead.map((step) => [step.marks[0], step]));

  function light(cell: number, tabIndex: number) {
    const [state, step] = [cells[cell] ?? 0, stepAt.get(cell)];
    const level = isFlip ? 1 - state : state;
    const reading = states > 2 ? state : state ? on : off;
    const todo = step ? `, needs ${plural(step.move.times, "press", "presses")}` : "";
    return (
      <button
        type="button"
        class={`light ${level ? "on" : ""}`}
        style={{ "--level": level / (states - 1) }}
        tabIndex={tabIndex}
        aria-label={`${capitalized(placeOf(cell, width))}: ${reading}${todo}`}
        onClick={({ shiftKey }) =>
          edit(presses ? { press: { cell } } : { turn: { dial: cell, by: shiftKey ? -1 : 1 } })
        }
      >
        {states > 2 ? <span class="state">{state}</span> : <span class="bulb" />}
        {step && (step === ahead[0] || states === 2) && (
          <span class={`press ${step === ahead[0] ? "next" : ""}`} />
        )}
        {step && states > 2 && <small>×{step.move.times}</small>}
      </button>
    );
  }

  return (
    <div class="board">
      <div class="tools">
        <Counter
          label="Rows"
          value={height}
          max={maxSide}
          onChange={(height) => edit({ resize: { width, height } })}
        />
        <Counter
          label="Columns"
          value={width}
          max={maxSide}
          onChange={(width) => edit({ resize: { width, height } })}
        />
        <Either label="Click to" words={["Set", "Press"]} value={presses} onChange={setPresses} />
      </div>
      <div class="scroller">
        <Grid label="Lights" class="lights" columns={width} count={cells.length}>
          {light}
        </Grid>
      </div>
      <p class="help">
        {ahead.length > 1
          ? "Press the marked lights, in any order."
          : ahead.length > 0
            ? "Press the marked light."
            : presses
              ? "A click changes a light and its neighbors, as in the game."
              : "Click the lights until the board looks like yours."}
      </p>
    </div>
  );
}

export const lights: Kind = {
  name: "lights",
  title: "Lights",
  about: "Switch every light off, as in Lights Out and Flip. A press changes a light and its neighbors.",
  icon: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  example: { text: bare(file) },
  format: "Rows of digits, or of . for off and # for on; _ is a hole. A game ID of Flip works too.",
  labels: {
    pattern: "A press reaches",
    wrap: "Opposite sides touch",
    states: "States of a light",
    goal: "Goal",
    symbols: "Symbols of the states",
    locked: "Locked cells",
    backward: "Presses may go back",
    size: "Board size",
  },
  pins: ["locked"],
  View: workbench(movesStage(Board, ["press", "presses"])),
};
