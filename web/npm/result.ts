// One report, with the fields of its JSON as properties.

import type { RawReport } from "../pkg/ninefold.js";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** @internal What a run gave besides the report. It fills up as the run goes on. */
export interface Extras {
  notes: string[];
  outputs: NamedBytes[];
  options: Result["options"];
  answer?: string;
  checkpoint?: string;
}

/** These are always `bigint`, so that a program that works on a small puzzle does on a large one. */
const COUNTS = new Set(["count", "boards", "placements"]);
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** `JSON.parse` rounds a long integer before any reviver sees it. */
function parse(json: string): Record<string, unknown> {
  const isLong = (token: string) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const wrapped = json.replace(STRING_OR_NUMBER, (token) =>
    isLong(token) ? `{"$digits":"${token}"}` : token,
  );
  return JSON.parse(wrapped, (key, value: { $digits?: string } | number | null) => {
    if (typeof value === "number") return COUNTS.has(key) && Number.isInteger(value) ? BigInt(value) : value;
    return value?.$digits ? BigInt(value.$digits) : value;
  }) as Record<string, unknown>;
}

/** What the command prints for one case. It can be given to another call as a puzzle, an answer or a picture. */
export class Result {
  /** The other fields of `--json`, which depend on the verb and the kind. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  [field: string]: any;
  /** From 1. */
  declare readonly case: number;
  /** Such as `solved`, `no_solution`, `stopped`, `counted`, `right` or `wrong`. */
  declare readonly status: string;
  declare readonly count?: bigint;
  readonly #report: RawReport;
  readonly #extras: Extras;

  /** @internal */
  constructor(report: RawReport, extras: Extras) {
    [this.#report, this.#extras] = [report, extras];
    const fields = { case: report.case, status: report.status, ...parse(report.json || "{}") };
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(fields));
  }

  /** The line that `--json` prints. */
  get json(): string {
    return this.#report.json;
  }

  /** What the command says on standard error. */
  get notes(): string[] {
    return this.#extras.notes;
  }

  /** After `generate` or `read`: the options that the puzzle needs, since its text doesn't have them. */
  get options(): Record<string, string | number | boolean | string[]> {
    return this.#extras.options;
  }

  /** After `generate` with `answer: true`: the solution's text. */
  get answer(): string | undefined {
    return this.#extras.answer;
  }

  /** After a count with the option `checkpoint`: the value to give that option to go on. */
  get checkpoint(): string | undefined {
    return this.#extras.checkpoint;
  }

  /** The file that `format` asked for. */
  get output(): Uint8Array | undefined {
    return this.outputs.at(-1)?.bytes;
  }

  /** Every file that was made. */
  get outputs(): NamedBytes[] {
    return this.#extras.outputs;
  }

  /** The command's answer, less its last line break. */
  toString(): string {
    // The first of several puzzles has the text of them all.
    const isPuzzle = ["read", "generated"].includes(this.status) && typeof this["puzzle"] === "string";
    return (isPuzzle ? String(this["puzzle"]) : this.#report.text).replace(/^\n+|\n+$/g, "");
  }

  /** The fields, with each `bigint` as its digits. */
  toJSON(): unknown {
    const digits = (_: string, value: unknown) => (typeof value === "bigint" ? String(value) : value);
    return JSON.parse(JSON.stringify(Object.fromEntries(Object.entries(this)), digits));
  }
}
