// All that a user has done with one kind of puzzle, as plain data that is never changed in place.

import type { Source } from "#wasm";

/** JSON values by name. Each belongs to the view that named it. */
export type Parts = Partial<Record<string, unknown>>;

export interface Work {
  source: Source;
  /** What goes with the puzzle however it is edited, such as the picture that it was read from. */
  attached: Parts;
  /** For each case and for all, what holds only for this very text and these options: an answer, or a game. */
  play: Partial<Record<number | "all", Parts>>;
}

export const caseOf = (source: Source) => source.case ?? 0;

export const newWork = (source: Source, attached: Parts = {}): Work => ({ source, attached, play: {} });

export function isSamePuzzle(one: Source, other: Source): boolean {
  const options = ({ options = {} }: Source) => JSON.stringify(Object.entries(options).sort());
  return one.text === other.text && options(one) === options(other);
}

export const isSameSource = (one: Source, other: Source) =>
  isSamePuzzle(one, other) && caseOf(one) === caseOf(other);

export function withSource(work: Work, source: Source): Work {
  if (isSameSource(work.source, source)) return work;
  return { ...work, source, play: isSamePuzzle(work.source, source) ? work.play : {} };
}

/** An empty value takes the option away. */
export function withOptions(source: Source, options: Record<string, string>): Source {
  const given = Object.entries({ ...source.options, ...options }).filter(([, value]) => value !== "");
  return { ...source, options: Object.fromEntries(given) };
}

/** Of the case that is shown, unless it is of `all`. */
export const playOf = (work: Work, scope?: "all"): Parts => work.play[scope ?? caseOf(work.source)] ?? {};

export const withPlay = (work: Work, parts: Parts, scope?: "all"): Work => ({
  ...work,
  play: { ...work.play, [scope ?? caseOf(work.source)]: { ...playOf(work, scope), ...parts } },
});

export const withAttached = (work: Work, parts: Parts): Work => ({
  ...work,
  attached: { ...work.attached, ...parts },
});

/** Whether `text` is another puzzle rather than a correction: at most half of the old one stands around it. */
export function isNewText(old: string, text: string): boolean {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return 2 * (head + tail) <= old.length;
}

/** The names of the options that speak of one text's cells or tiles. Which they are may depend on their values. */
export type Pins = string[] | ((options: Record<string, string>) => string[]);

/** The rules stay. The case, and the options in `pins`, spoke of the old text. */
export function withNewText({ source }: Work, text: string, pins: Pins = []): Work {
  const names = Array.isArray(pins) ? pins : pins(source.options ?? {});
  const unpinned = Object.fromEntries(names.map((name) => [name, ""]));
  return newWork({ ...withOptions(source, unpinned), text, case: 0 });
}
