// What the work keeps of a rebuilt picture, and how taps change it. Each builds on the newest work, so quick ones all count.

import type { Desk } from "../state/desk";
import { type Work, playOf, withOptions, withPlay, withSource } from "../state/work";
import { type Change, type Report, UPRIGHT, type Way, beneath, cellsOf, then } from "./layout";
import { pinnedTiles, withPin, withoutPin } from "./pins";

export interface Rebuilt {
  found: Report & { isStopped: boolean };
  changes: Change[];
  /** How the picture is shown as a whole. */
  whole: Way;
}

/** Each is a part of its own, so that the history holds a large layout only once. */
export function rebuiltIn(work: Work): Rebuilt | undefined {
  const { found, changes, whole = UPRIGHT } = playOf(work) as Partial<Rebuilt>;
  return found && changes && { found, changes, whole };
}

export function handsOn(desk: Desk) {
  const change = (
    label: string,
    change: (old: Rebuilt, fix: string) => Partial<Rebuilt> & { fix?: string },
  ) =>
    desk.change(label, (work) => {
      const [old, oldFix] = [rebuiltIn(work), work.source.options?.["fix"] ?? ""];
      if (!old) return work;
      const { fix = oldFix, ...parts } = change(old, oldFix);
      return withPlay(withSource(work, withOptions(work.source, { fix })), { ...old, ...parts });
    });

  /** A pin goes along with its tile. */
  function moved({ found, changes }: Rebuilt, fix: string, move: Change) {
    const [cells, pinned] = [cellsOf(found, [...changes, move]), pinnedTiles(fix)];
    for (const cell of "swap" in move ? move.swap : [move.cell]) {
      const laid = cells[cell];
      if (laid && pinned.has(laid.tile)) fix = withPin(fix, laid, cell, found.size.width);
    }
    return { changes: [...changes, move], fix };
  }

  return {
    turnAll: (way: Way) =>
      change(way.flipped ? "mirroring the picture" : "turning the picture", ({ whole }) => ({
        whole: then(whole, way),
      })),
    turn: (cell: number, way: Way) =>
      change(way.flipped ? "mirroring the tile" : "turning the tile", (old, fix) =>
        moved(old, fix, { cell, way: beneath(old.whole, way) }),
      ),
    swap: (one: number, other: number) =>
      change("the swap", (old, fix) => moved(old, fix, { swap: [one, other] })),
    togglePin: (cell: number) =>
      change("the pin", ({ found, changes }, fix) => {
        const laid = cellsOf(found, changes)[cell];
        if (!laid) return {};
        const isPinned = pinnedTiles(fix).has(laid.tile);
        return { fix: isPinned ? withoutPin(fix, laid) : withPin(fix, laid, cell, found.size.width) };
      }),
  };
}
