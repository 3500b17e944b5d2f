// Where the user has put each tile. Whether that is right is for the engine to say.

import type { Placed } from "#wasm";

export interface Arrangement {
  /** The tiles on the board, oldest first. Any other lies in its own place in the tray. */
  placed: Placed[];
  /** How each tile was last turned, which it keeps in the tray. */
  turns: Partial<Record<number, number>>;
}

export const arrangementOf = (placed: Placed[]): Arrangement => ({
  placed,
  turns: Object.fromEntries(placed.map(({ tile, turns }) => [tile, turns])),
});

export const lift = (arrangement: Arrangement, tiles: number[]): Arrangement => ({
  ...arrangement,
  placed: arrangement.placed.filter(({ tile }) => !tiles.includes(tile)),
});

/** A tile that is in the way goes to where this one was. */
export function put(
  { placed, turns }: Arrangement,
  tile: number,
  cell: number,
  turned = turns[tile] ?? 0,
): Arrangement {
  const from = placed.find((each) => each.tile === tile);
  const displaced = placed.find((each) => each.cell === cell && each !== from);
  const others = placed.filter((each) => each !== from && each !== displaced);
  const swapped = from && displaced ? [{ ...displaced, cell: from.cell }] : [];
  return {
    placed: [...others, ...swapped, { tile, cell, turns: turned }],
    turns: { ...turns, [tile]: turned },
  };
}

export function turn(arrangement: Arrangement, tile: number): Arrangement {
  const turned = ((arrangement.turns[tile] ?? 0) + 1) % 4;
  const cell = arrangement.placed.find((each) => each.tile === tile)?.cell;
  if (cell !== undefined) return put(arrangement, tile, cell, turned);
  return { ...arrangement, turns: { ...arrangement.turns, [tile]: turned } };
}
