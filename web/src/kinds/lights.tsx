import type { LightsBoard } from "#wasm";

import file from "../../../puzzles/lights.txt?raw";
import { Board } from "../lights/board";
import { namesOf } from "../lights/look";
import type { Tally } from "../moves/proof";
import { movesStage } from "../moves/stage";
import { readingScreenshots } from "../screenshots/kind";
import { orOnScreenshot } from "../screenshots/lights";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

function tally(board: LightsBoard): Tally {
  const lights = board.rows.flat();
  return {
    noun: "light",
    move: "press",
    values: lights.map((light) => light.state),
    positions: lights.map(() => board.states),
    goals: board.wantsEqual ? null : lights.map((light) => light.goal),
    names: namesOf(board),
  };
}

export const lights: Kind = readingScreenshots({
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
    swap: "Swap off and on",
    looks: "States of the looks",
  },
  // A goal in rows is for one board's cells.
  pins: ({ goal = "" }) => (/[/,?]/.test(goal) ? ["locked", "goal"] : ["locked"]),
  View: workbench(movesStage(orOnScreenshot(Board), { nouns: ["press", "presses"], tally })),
});
