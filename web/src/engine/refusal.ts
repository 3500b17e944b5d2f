// Why a request has no reply, in the words that the page shows.

import type { Problem } from "#wasm";

/** A request that the engine could not answer. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) {
    const { cause, remedy, file, hint } = error.problem;
    return {
      ...error.problem,
      cause: file ? `the file ${file}: ${cause}` : cause,
      remedy: hint ? `${remedy}; ${hint}` : remedy,
    };
  }
  return {
    cause: `the page broke off (${error instanceof Error ? error.message : String(error)})`,
    remedy: "this is a fault in Ninefold, and not in your puzzle: please report it",
  };
}
