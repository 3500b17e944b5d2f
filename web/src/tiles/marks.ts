// Which tiles and edges a finding speaks of. Tiles count from 0.

import type { Finding } from "./game";
import { type Change, SIDES, type TileSide } from "./report";

/** An edge that the cause concerns, one that is probably mistyped, or the one that is being set. */
export type Mark = "concerned" | "suspect" | "chosen";

export interface Marks {
  tiles: number[];
  /** By tile, and then by side as it is listed. */
  edges: Map<number, (Mark | undefined)[]>;
}

export function markedEdges(concerned: TileSide[], suspects: Change[]): Marks["edges"] {
  const edges: Marks["edges"] = new Map();
  const mark = (as: Mark) => (edge: TileSide) => {
    const sides = edges.get(edge.tile - 1) ?? SIDES.map(() => undefined);
    edges.set(edge.tile - 1, sides.with(SIDES.indexOf(edge.side), as));
  };
  concerned.forEach(mark("concerned"));
  suspects.forEach(mark("suspect"));
  return edges;
}

export function marksOf(finding: Finding | undefined): Marks {
  if (finding?.is === "noSolution") {
    const { recheck = [], unpin = [], edges = [], corrections = [] } = finding.reason;
    const suspects = corrections.flatMap(({ changes }) => changes);
    return { tiles: [...recheck, ...unpin].map((tile) => tile - 1), edges: markedEdges(edges, suspects) };
  }
  const hint = finding?.is === "hint" ? finding.hint : undefined;
  const tiles = hint?.advice === "place" ? [hint.placed.tile] : hint?.advice === "lift" ? hint.tiles : [];
  return { tiles, edges: new Map() };
}
