// The library's reports on tiles, as `solve --json` prints them. Their tiles count from 1.

import type { Placed } from "#wasm";

export const SIDES = ["top", "right", "bottom", "left"] as const;

/** A side of a tile as it is listed, before any turn. */
export interface TileSide {
  tile: number;
  side: (typeof SIDES)[number];
}

export interface Change extends TileSide {
  color: string;
}

export interface Correction {
  sentence: string;
  changes: Change[];
}

/** All is missing if only the search shows that there is no solution. */
export interface Reason {
  cause?: string;
  recheck?: number[];
  edges?: TileSide[];
  counts?: string[];
  corrections?: Correction[];
  unpin?: number[];
  try_options?: Record<string, string>;
}

export interface Fields extends Reason {
  /** The board of a kind whose tiles don't turn, and of one whose tiles do. */
  tiles?: number[];
  layout?: { tile: number; turns: number }[][];
  matched?: number;
  inner_edges?: number;
}

export function boardIn({ tiles, layout }: Fields): Placed[] | undefined {
  const cells = layout?.flat() ?? tiles?.map((tile) => ({ tile, turns: 0 }));
  return cells?.map(({ tile, turns }, cell) => ({ cell, tile: tile - 1, turns }));
}
