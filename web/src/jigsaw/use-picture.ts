// The picture of a layout. It is made again after a change or a reload, which takes no search.

import { useCallback } from "preact/hooks";

import { quick } from "../engine";
import { type Outcome, call } from "../engine/call";
import type { Ask } from "../engine/lane";
import { useAwaited } from "../parts/use-awaited";
import { type Report, savedLayout, shownRows } from "./layout";
import type { Rebuilt } from "./rebuilt";

type Options = Record<string, string> | undefined;

export interface Drawn {
  /** The search's report that it comes from. */
  found: Report;
  report: Report;
  text: string;
  png: File;
  /** The number of each cell that is shown, as `Change` counts them. */
  cells: number[];
}

/** A search hands in its picture, which is then not made twice. */
let searched: { found: Report; outcome: Outcome<Report> } | undefined;
export const remember = (found: Report, outcome: Outcome<Report>) => (searched = { found, outcome });

export const askUntil =
  (signal: AbortSignal): Ask =>
  (verb, question, extras) =>
    quick.ask(verb, question, { ...extras, signal });

/** The part of a call that lays the tiles out as they are shown. That has the last word on pins and the board. */
export const applying = (options: Options, { found, changes, whole }: Rebuilt) => ({
  controls: { ...options, fix: "", size: "" },
  options: { apply: "layout" },
  attachments: [savedLayout(found, changes, whole)],
});

export function usePicture(tiles: File[] | undefined, options: Options, rebuilt: Rebuilt | undefined) {
  const { found, changes, whole } = rebuilt ?? {};
  // As text, this is the same from one pin to the next.
  const cut = JSON.stringify({ ...options, fix: undefined });
  const draw = useCallback(
    async (signal: AbortSignal): Promise<Drawn | undefined> => {
      if (!tiles?.length || !found || !changes || !whole) return undefined;
      const isAsFound = changes.length === 0 && whole.turns === 0 && !whole.flipped;
      const { reports, files } =
        isAsFound && searched?.found === found
          ? searched.outcome
          : await call<Report>(askUntil(signal), {
              ...{ verb: "solve", kind: "jigsaw", inputs: tiles, format: "png" },
              ...applying(JSON.parse(cut) as Options, { found, changes, whole }),
            });
      const [[report], png, cells] = [reports, files.at(-1), shownRows(found.size, whole).flat()];
      return report && png && { found, report: report.fields, text: report.text.trim(), png, cells };
    },
    [tiles, cut, found, changes, whole],
  );
  const { value, last, problem, retry } = useAwaited(draw);
  return { drawn: last?.found === found ? last : undefined, isCurrent: value !== undefined, problem, retry };
}
