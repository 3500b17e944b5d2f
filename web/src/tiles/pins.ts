// Pins are the values of the option `fix`, each `ROW,COL=TILE` with any `/TURNS`. Here tiles count from 0.

import type { Placed, Source, TileBoard } from "#wasm";

import { withOptions } from "../state/work";

const pinsOf = (source: Source) => source.options?.["fix"]?.match(/\S+/g) ?? [];
const tileOf = (pin: string) => Number(/=(\d+)/.exec(pin)?.[1]) - 1;

/** Any other clue is part of the puzzle's text. */
export const canUnpin = (source: Source, tile: number) => pinsOf(source).map(tileOf).includes(tile);

export function withoutPins(source: Source, tiles: number[]): Source {
  const kept = pinsOf(source).filter((pin) => !tiles.includes(tileOf(pin)));
  return withOptions(source, { fix: kept.join(" ") });
}

export function withPin(
  source: Source,
  { width, mayTurn }: TileBoard,
  { cell, tile, turns }: Placed,
): Source {
  const pin = `${Math.floor(cell / width) + 1},${(cell % width) + 1}=${tile + 1}${mayTurn ? `/${turns}` : ""}`;
  return withOptions(source, { fix: [...pinsOf(withoutPins(source, [tile])), pin].join(" ") });
}
