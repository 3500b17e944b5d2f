// What the work keeps of a kind with moves: the answer, and how far the user has followed it.

import type { Step, Steps } from "#wasm";

import { type Work, playOf } from "../state/work";
import type { Proof } from "./proof";

export type Answer =
  | { status: "solved"; text: string; solution: Steps | null; search: "shortest" | "any" | "stopped" }
  | { status: "noSolution"; proof: Proof };

export interface Walk {
  /** The numbers of the steps that are made, in the order in which they were. */
  made: number[];
  /** Whether to give away no more than the next step. */
  isHint: boolean;
}

export interface Play {
  answer?: Answer;
  walk?: Walk;
}

export const stepsOf = ({ answer }: Play): Step[] =>
  (answer?.status === "solved" ? answer.solution?.steps : undefined) ?? [];

/** The numbers of the steps that are still to make and may be shown. */
export function numbersAhead(play: Play): number[] {
  const made = new Set(play.walk?.made);
  const ahead = [...stepsOf(play).keys()].filter((number) => !made.has(number));
  return play.walk?.isHint ? ahead.slice(0, 1) : ahead;
}

export function stepsAt(play: Play, numbers: number[]): Step[] {
  const steps = stepsOf(play);
  return numbers.flatMap((number) => steps[number] ?? []);
}

export const movesMade = (play: Play) => stepsAt(play, play.walk?.made ?? []).map((step) => step.move);

export const playIn = (work: Work) => playOf(work) as Play;
