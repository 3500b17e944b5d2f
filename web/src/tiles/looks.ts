// How each edge is drawn: a color, and words that say the same.

import type { Edge, TileBoard } from "#wasm";

/** Hues in an order that keeps the first few far apart. */
const HUES = [25, 255, 150, 85, 315, 200, 55, 280, 355, 125];
/** The later hues lie between these, so they are paler. */
const DEEP_HUES = 6;
/** A longer word doesn't fit on an edge. */
const MAX_WORD = 5;

export interface Look {
  fill: string;
  lines: string[];
}

export interface Looks {
  of: (edge: Edge) => Look;
  /** Each code and its name, where names are too long to draw. */
  legend: [string, string][];
}

export function looksOf({ tiles, frame }: TileBoard): Looks {
  const edges = [...new Map(tiles.flat().map((edge) => [edge.label, edge])).values()];
  edges.sort((a, b) => a.color - b.color || (a.half ?? 0) - (b.half ?? 0));
  const colors = [...new Set(edges.map((edge) => edge.color))];
  const ranks = new Map(colors.map((color, rank) => [color, rank]));
  const words = (edge: Edge) => edge.label.split("/");
  const isCoded = edges
    .map(words)
    .some((lines) => lines.length > 2 || lines.some((word) => word.length > MAX_WORD));
  const code = (edge: Edge) =>
    `${(ranks.get(edge.color) ?? 0) + 1}${edge.half === null ? "" : "ab".charAt(edge.half)}`;

  function of(edge: Edge): Look {
    const rank = ranks.get(edge.color) ?? 0;
    const hue = (HUES[rank % HUES.length] ?? 0) + 13 * Math.floor(rank / HUES.length);
    const isPale = edge.half === null ? rank % HUES.length >= DEEP_HUES : edge.half === 1;
    const shade = isPale ? "var(--tile-pale) 0.055" : "var(--tile-deep) 0.11";
    const fill = edge.label === frame?.label ? "var(--tile-frame)" : `oklch(${shade} ${hue})`;
    return { fill, lines: isCoded ? [code(edge)] : words(edge) };
  }
  return { of, legend: isCoded ? edges.map((edge) => [code(edge), edge.label]) : [] };
}
