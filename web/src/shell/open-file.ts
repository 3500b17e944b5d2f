// A file that was picked, dropped or pasted: a puzzle's text, or a picture of it.

import type { Problem } from "#wasm";

import { quick } from "../engine";
import { Refusal, problemOf } from "../engine/lane";
import type { Desk } from "../state/desk";
import { withNewText } from "../state/work";
import type { Kind } from "./kind";

/** A text box with more in it freezes the page. */
export const MAX_TEXT_BYTES = 1 << 20;
export const TOO_LARGE: Problem = {
  cause: "this is over the page's limit of 1 MiB of text",
  remedy: "use the ninefold command",
};

export async function openFile(file: File, kind: Kind, desk: Desk) {
  if (kind.openPicture && file.type.startsWith("image/")) return kind.openPicture(file, desk);
  try {
    if (file.size > MAX_TEXT_BYTES) throw new Refusal(TOO_LARGE);
    await desk.changeSlowly("opening the file", async (work) =>
      withNewText(work, await quick.ask("decode", {}, { attachment: file }), kind.pins),
    );
  } catch (error) {
    const { cause, remedy } = problemOf(error);
    throw new Refusal({ cause: `the file ${file.name}: ${cause}`, remedy });
  }
}
