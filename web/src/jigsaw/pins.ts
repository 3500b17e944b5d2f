// Pins are the option `fix`, such as `2,3=7/1 1,1=4/0f`, so they can be typed as well as tapped.

import type { Laid } from "./layout";

const each = (fix = "") => fix.split(/\s+/).filter(Boolean);
const tileOf = (pin: string) => Number(/=(\d+)/.exec(pin)?.[1]);

export const pinnedTiles = (fix: string | undefined) => new Set(each(fix).map(tileOf));

export const withoutPin = (fix: string | undefined, { tile }: Laid) =>
  each(fix)
    .filter((pin) => tileOf(pin) !== tile)
    .join(" ");

export function withPin(fix: string | undefined, laid: Laid, cell: number, columns: number): string {
  const place = `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}`;
  return `${withoutPin(fix, laid)} ${place}=${laid.tile}/${laid.turns}${laid.flipped ? "f" : ""}`.trim();
}
