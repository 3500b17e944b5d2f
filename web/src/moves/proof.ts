// Why there is no solution, in words that a player can check. The library's proof is a weighted sum of the
// dials that no move changes, modulo some number.

import { plural } from "../parts/words";

/** The fields of the library's report. */
export interface Proof {
  reason: string | null;
  modulus?: number;
  /** For lights, in rows. */
  weights?: (number | (number | null)[])[];
  more_sums?: { weights: number[] }[];
  uses?: number;
}

/** A board as the proof sees it. */
export interface Tally {
  /** Such as "light", and "press". */
  noun: string;
  move: string;
  values: number[];
  /** The number of positions of each dial. */
  positions: number[];
  /** Nothing if the dials must only be equal. */
  goals: (number | null)[] | null;
  /** The names of positions 0, 1 and so on, unless the board shows numbers. */
  names?: string[];
}

export interface Explanation {
  sentence: string;
  /** For each dial that is concerned, what to write on it, if anything. */
  marks: (string | undefined)[];
}

const gcd = (one: number, other: number): number => (other === 0 ? Math.abs(one) : gcd(other, one % other));
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const signed = (number: number) => String(number).replace("-", "−");

/** The same proof with weights as near to 0 as they go, and most of them positive. */
function simplest(weights: number[], modulus: number) {
  const common = weights.reduce(gcd, modulus);
  const reduced = modulus / common;
  const nearest = (weight: number) => (weight > reduced / 2 ? weight - reduced : weight);
  const small = weights.map((weight) => nearest(weight / common));
  const way = sum(small.map(Math.sign)) < 0 ? -1 : 1;
  return { weights: small.map((weight) => way * weight + 0), modulus: reduced };
}

function recipe(weights: number[], { noun, names }: Tally): string {
  const counting = names ? `Count ${names.map((name, value) => `“${name}” as ${value}`).join(", ")}. ` : "";
  if (weights.some((weight) => Math.abs(weight) > 1))
    return `${counting}Multiply each marked ${noun} by its mark, and add them up`;
  if (weights.includes(-1)) return `${counting}Add the ${noun}s marked + and subtract those marked −`;
  return `${counting}Add up the marked ${noun}s`;
}

function markOf(weight: number, weights: number[]): string | undefined {
  if (weight === 0) return undefined;
  if (weights.some((each) => Math.abs(each) > 1)) return `×${signed(weight)}`;
  return weights.includes(-1) ? (weight > 0 ? "+" : "−") : "";
}

function sentenceOf(weights: number[], modulus: number, tally: Tally): string | undefined {
  const { noun, move, values, positions, goals, names } = tally;
  const total = (of: (number | null)[]) => sum(weights.map((weight, dial) => weight * (of[dial] ?? 0)));
  const sizes = positions.filter((_, dial) => weights[dial] !== 0);
  const now = total(values);
  // With all dials alike, the total is a multiple of the weights' sum.
  const step = goals ? modulus : gcd(sum(weights), modulus);
  if (!goals && now % step === 0) return undefined;
  if (goals && sizes.length === 1 && sizes[0] === modulus)
    return `No ${move} changes the marked ${noun}, and the goal needs it changed.`;
  if (names && step === 2 && sizes.every((size) => size === 2)) {
    const [is, needs] = now % 2 ? ["odd", "even"] : ["even", "odd"];
    return (
      `Of the ${sizes.length} marked ${noun}s, ${now} ${now === 1 ? "is" : "are"} ${names[1] ?? ""}. ` +
      `Every ${move} changes an even number of them, so that number stays ${is}, ` +
      `but the goal needs ${goals ? total(goals) : `an ${needs} number`}.`
    );
  }
  const end = goals
    ? `${signed(total(goals))}, as the goal needs`
    : `one, as it would be with all of them alike`;
  return (
    `${recipe(weights, tally)}: that makes ${signed(now)}. ` +
    `Every ${move} leaves that total alone or changes it by a multiple of ${step}, so it can never be ${end}.`
  );
}

export function explain(proof: Proof, tally: Tally | undefined): Explanation | undefined {
  if (proof.uses !== undefined) {
    const most = plural(proof.uses, "time");
    return {
      sentence: `Every way to the goal uses some move more than ${most}, which is the limit.`,
      marks: [],
    };
  }
  if (!tally || !proof.weights || proof.modulus === undefined) return undefined;
  const given = proof.weights.flat().map((weight) => weight ?? 0);
  const { weights, modulus } = simplest(given, proof.modulus);
  const sentence = sentenceOf(weights, modulus, tally);
  if (sentence) return { sentence, marks: weights.map((weight) => markOf(weight, weights)) };
  const sums = [given, ...(proof.more_sums ?? []).map((each) => each.weights)];
  return {
    sentence: `The moves can’t bring the marked ${tally.noun}s to any one position that all ${tally.noun}s have.`,
    marks: given.map((_, dial) => (sums.some((each) => each[dial]) ? "" : undefined)),
  };
}
