// What a call can throw.

import type { Problem } from "../pkg/ninefold.js";

/** A puzzle, an answer or an option can't be used. Its message is as the command shows it. */
export class InputError extends Error {
  override name = "InputError";
  /** What is wrong. */
  override readonly cause: string;
  /** What was expected, or what to do about it. */
  readonly remedy: string;
  /** The input at fault: the name that it was given, or one such as `<answer>`. */
  readonly file: string | undefined;
  /** The line of the fault, from 1. */
  readonly line: number | undefined;
  /** Its column in characters, from 1. */
  readonly column: number | undefined;
  /** What else may be behind it. */
  readonly hint: string | undefined;

  /** @internal */
  constructor({ cause, remedy, file, place, hint }: Problem) {
    const where = [file, place?.line, place?.column].filter(Boolean).join(":");
    const lines = [
      where ? `${where}: ${cause}` : cause,
      ...(place?.excerpt.split("\n").map((line) => `    ${line}`) ?? []),
      `  help: ${remedy}`,
      hint && `  hint: ${hint}`,
    ];
    super(lines.filter(Boolean).join("\n"));
    [this.cause, this.remedy, this.file, this.hint] = [cause, remedy, file, hint];
    [this.line, this.column] = [place?.line, place?.column];
  }
}

/** The solver broke off: it ran out of memory, or has a bug. Later calls still work. */
export class InternalError extends Error {
  override name = "InternalError";
}

/** @internal */
export function refuse(cause: string, remedy: string): never {
  throw new InputError({ cause, remedy });
}
