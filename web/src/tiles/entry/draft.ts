// A puzzle that is being entered edge by edge, and the text that it makes.

import type { Edge, Source } from "#wasm";

import { range } from "../../parts/words";
import { numbered } from "../looks";

export const HALVES = ["head", "tail"] as const;

/** The styles of `edges` as `generate` names them, and that of tiles which don't turn. */
export type Style = "head-and-tail" | "framed" | "plain" | "digits";

/** What a key enters. Its `half` counts only where edges are halves. */
export interface Key {
  color: number;
  half: 0 | 1;
}

export interface Draft {
  width: number;
  height: number;
  style: Style;
  /** The highest color that has a key. */
  colors: number;
  /** What the user calls the pictures, by color. */
  names: Partial<Record<number, string>>;
  /** Four a tile, clockwise from the top. Those beyond the board wait for it to grow again. */
  edges: Partial<Record<number, Key>>;
  /** The edge that the next key sets. */
  cursor: number;
}

export function newDraft(style: Style): Draft {
  return { width: 3, height: 3, style, colors: style === "digits" ? 9 : 4, names: {}, edges: {}, cursor: 0 };
}

const edgeCount = ({ width, height }: Draft) => 4 * width * height;
export const cursorOf = (draft: Draft) => Math.min(draft.cursor, edgeCount(draft) - 1);
export const blanks = (draft: Draft) => range(edgeCount(draft)).filter((edge) => !draft.edges[edge]);

export function colorsOf({ style, colors }: Draft): number[] {
  return range(colors + 1).slice(style === "digits" || style === "framed" ? 0 : 1);
}

/** Only what reads back as one name: letters and digits, in lower case. */
export function nameOf({ names }: Draft, color: number): string {
  const name = names[color]?.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return name?.replace(/^0+(?=\d+$)/, "") || String(color);
}

/** Two pictures of one name would be one picture. */
export function repeatedName(draft: Draft): string | undefined {
  const names = draft.style === "head-and-tail" ? colorsOf(draft).map((color) => nameOf(draft, color)) : [];
  return names.find((name, index) => names.indexOf(name) < index);
}

export function edgeOf(draft: Draft, { color, half }: Key): Edge {
  if (draft.style !== "head-and-tail") return numbered(color);
  return { color, half, label: `${nameOf(draft, color)}/${HALVES[half]}` };
}

export function tileOf(draft: Draft, tile: number): (Edge | null)[] {
  return range(4).map((side) => {
    const key = draft.edges[4 * tile + side];
    return key ? edgeOf(draft, key) : null;
  });
}

/** The cursor goes on to the next blank, and with none left it stays. */
export function entered(draft: Draft, key: Key): Draft {
  const at = cursorOf(draft);
  const filled = { ...draft, edges: { ...draft.edges, [at]: key } };
  const left = blanks(filled);
  return { ...filled, cursor: left.find((edge) => edge > at) ?? left[0] ?? at };
}

/** Clears the edge at the cursor, or if that is blank the one before. */
export function erased(draft: Draft): Draft {
  const at = cursorOf(draft);
  const cursor = draft.edges[at] ? at : Math.max(0, at - 1);
  const kept = Object.entries(draft.edges).filter(([edge]) => Number(edge) !== cursor);
  return { ...draft, cursor, edges: Object.fromEntries(kept) };
}

export function sourceOf(draft: Draft, kind: string): Source {
  const { width, height, style } = draft;
  const line = (tile: number) =>
    tileOf(draft, tile)
      .map((edge) => edge?.label)
      .join(style === "head-and-tail" ? "," : " ");
  const text = [`${width} ${height}`, ...range(width * height).map(line), ""].join("\n");
  return { kind, text, options: style === "framed" ? { frame: "0" } : {} };
}
