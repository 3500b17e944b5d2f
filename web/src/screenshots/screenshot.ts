// A screenshot is read once, into the puzzle's text. It then stays with the work as a ground to draw on.

import type { Problem } from "#wasm";

import { quick } from "../engine";
import { call, sourceOf } from "../engine/call";
import { Refusal, problemOf } from "../engine/lane";
import { GONE, filesOf, keepFiles } from "../files/keep";
import type { Kind } from "../shell/kind";
import type { Desk } from "../state/desk";
import { useAttached } from "../state/hooks";
import { type Work, newWork, withAttached, withNewText, withOptions } from "../state/work";

/** Options that tell how a text is written, and so don't hold for a picture that follows it. */
const OF_ONE_TEXT = { size: "", sides: "", symbols: "" };

/** In the picture's pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type GridArea = Area & { columns: number; rows: number };

export interface Guess {
  row?: number;
  column?: number;
  tile?: number;
  side?: string;
}

/** The field `screenshot` of the library's report. */
export interface Sighting {
  size: { width: number; height: number };
  board: GridArea;
  tray?: GridArea;
  tiles?: { row: number; column: number; on_board: boolean }[];
  /** Less those that the user has checked. */
  guessed: Guess[];
}

export interface Screenshot {
  files: string;
  /** How to read it. */
  options: Record<string, string>;
  /** Without one it is not read yet, and the work's text is still that of the puzzle before. */
  sighting?: Sighting;
  notes?: string[];
  problem?: Problem;
  /** Whether the page's own board is shown in its place. */
  isAside?: boolean;
}

export const useScreenshot = () => useAttached<Screenshot>("screenshot");

export const withScreenshot = (work: Work, screenshot: Screenshot | undefined) =>
  withAttached(work, { screenshot });

export const screenshotOf = (work: Work) => work.attached["screenshot"] as Screenshot | undefined;

/** The work with its screenshot read, or with the reason why that can't be. */
async function read(work: Work, changed: Record<string, string>): Promise<Work> {
  const screenshot = screenshotOf(work);
  if (!screenshot) return work;
  const [{ files }, { kind }] = [screenshot, work.source];
  const options = { ...screenshot.options, ...changed };
  try {
    const inputs = await filesOf(files);
    if (inputs.length === 0) throw new Refusal(GONE);
    const wanted = { verb: "read", kind, inputs, controls: options, options: { guess: true } };
    const outcome = await call<{ screenshot?: Sighting }>(quick.ask, wanted);
    const sighting = outcome.reports[0]?.fields.screenshot;
    const notes = outcome.remarks.map(({ text }) => text);
    return withScreenshot(newWork(sourceOf(kind, outcome)), sighting && { files, options, sighting, notes });
  } catch (error) {
    return withScreenshot(work, { files, options, problem: problemOf(error) });
  }
}

/** `changed` overrules the options that it has. */
export const readAgain = (desk: Desk, changed: Record<string, string> = {}) =>
  void desk.changeSlowly("reading the screenshot again", (work) => read(work, changed));

/** The picture is shown while it is read. The rules of the game stay, as they do for a new text. */
export async function openScreenshot(file: File, desk: Desk, { name, pins }: Kind) {
  const files = await keepFiles(name, [file]);
  desk.change("opening the screenshot", (work) => {
    const { options = {} } = withOptions(withNewText(work, "", pins).source, OF_ONE_TEXT);
    return withScreenshot(work, { files, options });
  });
  await desk.changeSlowly(undefined, (work) => read(work, {}));
}
