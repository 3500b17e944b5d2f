// Makes text of a file. The library can too, but its decoder would add a tenth to the page's download.

import type { Problem } from "#wasm";

import { Refusal } from "../engine/lane";

/** A text box with more in it freezes the page. */
export const MAX_TEXT_BYTES = 1 << 20;
export const TOO_LARGE: Problem = {
  cause: "this is over the page's limit of 1 MiB of text",
  remedy: "use the ninefold command",
};
const NOT_TEXT: Problem = {
  cause: "this is not a text file",
  remedy: "save it as plain text or CSV, in UTF-8 or UTF-16",
};

/** UTF-16 shows by its byte-order mark, or by the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if (second === 0 || (first === 0xff && second === 0xfe)) return "utf-16le";
  return first === 0 || (first === 0xfe && second === 0xff) ? "utf-16be" : "utf-8";
}

export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_BYTES) throw new Refusal(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new Refusal(NOT_TEXT);
  return text;
}
