// Turns the arguments of a function into a general call, by the library's tables.

import type { ActionEntry, OptionEntry, RawCall, VerbEntry } from "../pkg/ninefold.js";
import { refuse } from "./errors.js";
import { type Text, pictureFiles, textFile } from "./inputs.js";
import { ask } from "./module.js";
import { type NamedBytes, Result } from "./result.js";
import { grid, isList } from "./text.js";

/** How far a search has come. */
export interface Progress {
  /** An estimate, from 0 to 1. */
  done: number;
  /** Such as `3 minutes`. */
  timeLeft?: string;
  /** The length of the shortest answer so far, or the most edges matched. */
  best?: number;
  /** A length that no answer is shorter than. */
  lowerBound?: number;
  /** The edges that there are, in a search for the most matches. */
  outOf?: number;
}

/** What every call takes besides the command's flags. */
export interface CommonOptions {
  /** Makes `result.output`, the file that `-o` would write if its name had this ending. */
  format?: string;
  /** For `generate`: makes `result.answer`. */
  answer?: boolean;
  /** For `check`: the jury's answer, which makes the check a contest judge's. */
  jury?: Text;
  /** Called about ten times a second in a long search. What it throws ends the search, and is thrown on. */
  progress?: (progress: Progress) => void;
  /** Called with each better board of a search for the best. */
  improved?: (result: Result) => void;
}

/** @internal */
export interface Job extends Pick<CommonOptions, "progress" | "improved"> {
  call: RawCall;
  bytes: Uint8Array;
}

let catalog: VerbEntry[] | undefined;

function actionOf(verb: string, kind: unknown): ActionEntry {
  catalog ??= ask<"catalog">({ catalog: {} });
  const actions = catalog.find(({ name }) => name === verb)?.actions ?? [];
  const cause =
    typeof kind === "string" && /^[\w-]{1,30}$/.test(kind)
      ? `${verb} has no kind \`${kind}\``
      : "the kind is missing";
  const remedy = `give one of ${actions.map((action) => action.kind).join(", ")} as the first argument`;
  return actions.find((action) => action.kind === kind) ?? refuse(cause, remedy);
}

function inputsOf({ operands }: ActionEntry, values: unknown[]): NamedBytes[] {
  return operands.flatMap(({ name, isPicture, isRepeated }, place) => {
    const value = values[place];
    const parts: unknown[] = isRepeated && Array.isArray(value) ? value : [value];
    return parts.flatMap((part, index) => {
      const label = `<${name}${parts.length > 1 ? ` ${index + 1}` : ""}>`;
      return isPicture ? pictureFiles(part, label) : [textFile(part, label, place > 0)];
    });
  });
}

/** A value as the command line has it. `[4, 3]` gets the marks of its option's form, such as `WxH`. */
function written(name: string, value: unknown, option: OptionEntry | undefined): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  const marks = ["", ...(option?.valueName.match(/[^A-Z]+/g) ?? [])];
  if (isList(value) && isList(value[0])) return grid(value);
  if (isList(value) && marks.length > 1 && value.length <= marks.length)
    return Array.from(value, (part, index) => `${marks[index] ?? ""}${String(part)}`).join("");
  refuse(
    `\`${name}\` can't have this value`,
    "give a string as on the command line, a number, true or false",
  );
}

/** @internal */
export function jobOf(verb: string, kind: unknown, values: unknown[]): Job {
  const action = actionOf(verb, kind);
  const [first, given = {}] = [values[0], values[action.operands.length]];
  if (
    values.length < action.operands.length ||
    values.length > action.operands.length + 1 ||
    typeof given !== "object" ||
    isList(given)
  ) {
    const wanted = [...action.operands.map(({ name }) => `the ${name}`), "any options in one object"];
    refuse(`these are not the arguments of ${verb}`, `after the kind, give ${wanted.join(", then ")}`);
  }
  const { format, answer = false, jury, progress, improved, ...flags }: CommonOptions = given ?? {};
  const needed = first instanceof Result ? first.options : {};
  const dashed = (name: string) => name.replace(/_|(?=[A-Z])/g, "-").toLowerCase();
  const entries = [needed, flags]
    .flatMap((each) => Object.entries<unknown>(each))
    .filter(([, value]) => value != null);

  const [inputs, attachments] = [inputsOf(action, values), [] as NamedBytes[]];
  const options = [...new Map(entries.map(([name, value]) => [dashed(name), value]))].flatMap(
    ([name, value]) => {
      const option = action.options.find((known) => known.name === name);
      const isSeveral = option?.isRepeated && Array.isArray(value) && typeof value[0] !== "number";
      return (isSeveral ? (value as unknown[]) : [value]).map((each): [string, string] => {
        if (!option?.valueName.endsWith("FILE") || typeof each === "boolean")
          return [name, written(name, each, option)];
        // Such as `COLOR=FILE`, which takes a pair.
        const [key, content] =
          option.valueName.includes("=") && Array.isArray(each) ? (each as unknown[]) : [undefined, each];
        // Only a jigsaw's JSON has all that is needed to lay it out again.
        const isLayout = content instanceof Result && action.operands[0]?.isPicture;
        const file = `<${name}${key === undefined ? "" : ` ${attachments.length + 1}`}>`;
        attachments.push({ ...textFile(isLayout ? content.json : content, file, true), name: file });
        return [name, key === undefined ? file : `${written(name, key, undefined)}=${file}`];
      });
    },
  );

  const juries = jury === undefined ? [] : [textFile(jury, "<jury>", true)];
  const named = ({ name, bytes }: NamedBytes) => ({ name, length: bytes.length });
  const call: RawCall = {
    ...{ verb, kind: action.kind, options, controls: {}, format, solutions: answer, asProperties: true },
    ...{ inputs: inputs.map(named), attachments: attachments.map(named), jury: juries.map(named)[0] },
  };
  return { call, bytes: joined([...inputs, ...attachments, ...juries]), progress, improved };
}

function joined(files: NamedBytes[]): Uint8Array {
  const all = new Uint8Array(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
  let end = 0;
  for (const { bytes } of files) all.set(bytes, (end += bytes.length) - bytes.length);
  return all;
}
