// Makes named files of a call's arguments.

import { refuse } from "./errors.js";
import { type NamedBytes, Result } from "./result.js";
import { grid, isList, puzzleGrid, toml } from "./text.js";

/** A file's content, with a name for messages if you like. */
export type Bytes = Uint8Array | ArrayBuffer | NamedBytes;
/** `null` is a hole. */
export type Cell = number | bigint | boolean | string | null;
export type Rows = ArrayLike<Cell | Rows> & object;
/** A text, its file, its rows, the keys of a `dials` file, or an earlier result. */
export type Text = string | Bytes | Rows | Result | Record<string, unknown>;
/** An image file, or the result that made one. */
export type Picture = Bytes | Result;

function stored(value: unknown, name: string): NamedBytes | undefined {
  if (value instanceof Uint8Array) return { name, bytes: value };
  if (value instanceof ArrayBuffer) return { name, bytes: new Uint8Array(value) };
  const named = value as Partial<NamedBytes> | null | undefined;
  return named?.bytes instanceof Uint8Array ? { name: named.name ?? name, bytes: named.bytes } : undefined;
}

function textOf(value: unknown, isAnswer: boolean): string {
  if (typeof value === "string" || value instanceof Result) return String(value);
  if (isList(value)) {
    // Strings are the lines of a puzzle. In an answer, single words are its moves.
    const items = Array.from(value);
    const isLines =
      items.every((item) => typeof item === "string") && (!isAnswer || items.some((item) => /\s/.test(item)));
    return `${isLines ? items.join("\n") : (isAnswer ? grid : puzzleGrid)(items)}\n`;
  }
  if (value && Object.getPrototypeOf(value) === Object.prototype) return toml(value);
  const what = Object.prototype.toString.call(value).slice("[object ".length, -1);
  refuse(`a value of the type ${what} can't be read`, "give a string, a Uint8Array, rows, or a result");
}

/** @internal */
export function textFile(value: unknown, name: string, isAnswer = false): NamedBytes {
  return stored(value, name) ?? { name, bytes: new TextEncoder().encode(textOf(value, isAnswer)) };
}

/** @internal */
export function pictureFiles(value: unknown, name: string): NamedBytes[] {
  const files = value instanceof Result ? value.outputs.filter((file) => !file.name.endsWith(".txt")) : [];
  const file = stored(value, name);
  if (file) return [file];
  if (files.length > 0) return files;
  refuse(`${name} is no picture`, "give the bytes of an image file, or a result that was given a `format`");
}
