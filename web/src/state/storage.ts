// A kind's history in the browser's storage. Each window has a copy of its own, so that two of them don't
// overwrite each other, and a new window starts from the copy that was saved last.

import type { Source } from "#wasm";

import { type Entry, type History, entriesOf, halved } from "./history";

/** Any change to `Stored`, or to what a view keeps in it, takes a new version. */
const keyOf = (kind: string) => `ninefold.work.v1.${kind}`;
const STORAGES = ["sessionStorage", "localStorage"] as const;
/** A storage holds about five million characters, for all kinds. */
const MAX_LENGTH = 1_500_000;

type Places = Record<string, number>;

/** Entries share most of their values, so each is stored once and named by its place in `values`. */
interface Stored {
  values: unknown[];
  entries: { label: string; source: number; attached: Places; play: Record<string, Places> }[];
  present: number;
}

const mapValues = <T, U>(record: Partial<Record<string, T>>, map: (value: T) => U) =>
  Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) => (value === undefined ? [] : [[name, map(value)]])),
  );

function write(history: History): string {
  const places = new Map<unknown, number>();
  const placeOf = (value: unknown) => places.get(value) ?? places.set(value, places.size).size - 1;
  const entries = entriesOf(history).map(({ label, work }) => ({
    label,
    source: placeOf(work.source),
    attached: mapValues(work.attached, placeOf),
    play: mapValues(work.play, (parts) => mapValues(parts, placeOf)),
  }));
  const stored: Stored = { values: [...places.keys()], entries, present: history.past.length };
  return JSON.stringify(stored);
}

function read(json: string, kind: string): History | undefined {
  const { values, entries, present: at } = JSON.parse(json) as Stored;
  const valueAt = (place: number) => values[place];
  const all = entries.map(({ label, source, attached, play }): Entry => ({
    label,
    work: {
      source: valueAt(source) as Source,
      attached: mapValues(attached, valueAt),
      play: mapValues(play, (parts) => mapValues(parts, valueAt)),
    },
  }));
  const present = all[at];
  const isSound = all.every(
    ({ work: { source } }) => source.kind === kind && typeof source.text === "string",
  );
  return present && isSound ? { past: all.slice(0, at), present, future: all.slice(at + 1) } : undefined;
}

export function load(kind: string): History | undefined {
  for (const storage of STORAGES) {
    try {
      const json = window[storage].getItem(keyOf(kind));
      const history = json !== null && read(json, kind);
      if (history) return history;
    } catch {
      // The storage is forbidden, or what it holds is damaged.
    }
  }
  return undefined;
}

/** The text that a history holds, which is quick to measure and usually most of it. */
function textLength(history: History): number {
  const sources = new Set(entriesOf(history).map(({ work }) => work.source));
  return [...sources].reduce((length, { text }) => length + text.length, 0);
}

/** The ways to store a history, longest first, down to its present alone. */
function* versions(history: History): Generator<string> {
  let kept = history;
  for (; entriesOf(kept).length > 1; kept = halved(kept)) {
    const json = textLength(kept) <= MAX_LENGTH && write(kept);
    if (json && json.length <= MAX_LENGTH) yield json;
  }
  yield write(kept);
}

/** Saves as much of the history as there is room for, and tells whether a reload will find the present. */
export function save(kind: string, history: History): boolean {
  const [isSaved = false] = STORAGES.map((storage) => {
    for (const json of versions(history)) {
      try {
        window[storage].setItem(keyOf(kind), json);
        return true;
      } catch {
        // The storage is full, or forbidden.
      }
    }
    return false;
  });
  return isSaved;
}
