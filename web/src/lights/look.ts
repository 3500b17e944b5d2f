// How the states of a board are named and lit.

import type { LightsBoard } from "#wasm";

/** The names of two states. More go by their numbers. */
export const namesOf = ({ states, isFlip }: LightsBoard) =>
  states > 2 ? undefined : isFlip ? ["light", "dark"] : ["off", "on"];

export const nameOf = (board: LightsBoard, state: number) => namesOf(board)?.[state] ?? String(state);

/** From 0 for dark to 1. */
export const levelOf = ({ states, isFlip }: LightsBoard, state: number) =>
  isFlip ? 1 - state : state / (states - 1);
