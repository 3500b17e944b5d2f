/** A longer list of tiles is no help. */
export const MAX_NAMED = 12;

/** Such as "tiles 2 and 5", for tiles that count from 0. */
export function tilesNamed(tiles: number[], noun = "tile"): string {
  const numbers = new Intl.ListFormat("en").format(tiles.map((tile) => String(tile + 1)));
  return `${noun}${tiles.length > 1 ? "s" : ""} ${numbers}`;
}
