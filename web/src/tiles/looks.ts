// How each edge is drawn: a color, and words that say the same.

import type { Edge } from "#wasm";

/** Hues in an order that keeps the first few far apart. */
const HUES = [25, 255, 150, 85, 315, 200, 55, 280, 355, 125];
/** The later hues lie between these, so they are paler. */
const DEEP_HUES = 6;
/** A longer word doesn't fit on an edge. */
const MAX_WORD = 5;
/** Numbers below this keep their colors, whichever others a puzzle has. */
const STEADY_NUMBERS = 30;

export interface Look {
  fill: string;
  lines: string[];
}

export interface Looks {
  /** The different edges, in order. */
  edges: Edge[];
  /** An edge that is yet to be entered is `null`. */
  of: (edge: Edge | null) => Look;
  /** Each code and its name, where names are too long to draw. */
  legend: [string, string][];
}

export const numbered = (color: number): Edge => ({ color, half: null, label: String(color) });

export function looksOf({ tiles, frame }: { tiles: Edge[][]; frame: Edge | null }): Looks {
  const edges = [...new Map(tiles.flat().map((edge) => [edge.label, edge])).values()];
  edges.sort((a, b) => a.color - b.color || (a.half ?? 0) - (b.half ?? 0));
  const colors = [...new Set(edges.map((edge) => edge.color))];
  const ranks = new Map(colors.map((color, rank) => [color, rank]));
  const areSteady = edges.every(({ color, label }) => label === String(color) && color < STEADY_NUMBERS);
  const words = (edge: Edge) => edge.label.split("/");
  const isCoded = edges
    .map(words)
    .some((lines) => lines.length > 2 || lines.some((word) => word.length > MAX_WORD));
  const code = (edge: Edge) =>
    `${(ranks.get(edge.color) ?? 0) + 1}${edge.half === null ? "" : "ab".charAt(edge.half)}`;

  function of(edge: Edge | null): Look {
    if (!edge) return { fill: "var(--tile-blank)", lines: [] };
    const rank = areSteady ? edge.color : (ranks.get(edge.color) ?? 0);
    const hue = (HUES[rank % HUES.length] ?? 0) + 13 * Math.floor(rank / HUES.length);
    const isPale = edge.half === null ? rank % HUES.length >= DEEP_HUES : edge.half === 1;
    const shade = isPale ? "var(--tile-pale) 0.055" : "var(--tile-deep) 0.11";
    const fill = edge.label === frame?.label ? "var(--tile-frame)" : `oklch(${shade} ${hue})`;
    return { fill, lines: isCoded ? [code(edge)] : words(edge) };
  }
  return { edges, of, legend: isCoded ? edges.map((edge) => [code(edge), edge.label]) : [] };
}
