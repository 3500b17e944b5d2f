// How lights are named, lit and marked, on a board or on a screenshot.

import type { LightsBoard, Step } from "#wasm";

import { plural } from "../parts/words";

/** The names of two states. More go by their numbers. */
export const namesOf = ({ states, isFlip }: LightsBoard) =>
  states > 2 ? undefined : isFlip ? ["light", "dark"] : ["off", "on"];

export const nameOf = (board: LightsBoard, state: number) => namesOf(board)?.[state] ?? String(state);

/** From 0 for dark to 1. */
export const levelOf = ({ states, isFlip }: LightsBoard, state: number) =>
  isFlip ? 1 - state : state / (states - 1);

const isBackward = (step: Step) => step.move.name.endsWith("'");

export const timesOf = (step: Step) => `${isBackward(step) ? "−" : "×"}${step.move.times}`;

/** For a screen reader: the step that presses a light, and its mark in a proof. */
export const remarksOn = (step: Step | undefined, mark: string | undefined) => [
  step && `needs ${plural(step.move.times, "press", "presses")}${isBackward(step) ? " backward" : ""}`,
  mark !== undefined && `marked ${mark}`.trim(),
];
