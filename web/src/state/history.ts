// Undo and redo: every state that the work has been in, and which of them is the present.

import type { Work } from "./work";

const MAX_ENTRIES = 2000;

export interface Entry {
  work: Work;
  /** The change that led here, in words that can follow "Undo". */
  label: string;
}

export interface History {
  /** Oldest first. */
  past: Entry[];
  present: Entry;
  /** Nearest first. */
  future: Entry[];
}

export const begun = (work: Work): History => ({ past: [], present: { work, label: "" }, future: [] });

export const entriesOf = ({ past, present, future }: History) => [...past, present, ...future];

export const extended = ({ past, present }: History, entry: Entry): History => ({
  past: [...past.slice(2 - MAX_ENTRIES), present],
  present: entry,
  future: [],
});

/** The present changes, and there is nothing more to undo. */
export const amended = (history: History, work: Work): History => ({
  ...history,
  present: { ...history.present, work },
});

export function undone(history: History): History {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), present: earlier, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const [later, ...future] = history.future;
  return later ? { past: [...history.past, history.present], present: later, future } : history;
}

/** Without the further half of the past and of the future. */
export const halved = ({ past, present, future }: History): History => ({
  past: past.slice(Math.ceil(past.length / 2)),
  present,
  future: future.slice(0, Math.floor(future.length / 2)),
});
