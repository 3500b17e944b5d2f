// The moves that take a game of TetraVex from its screenshot to an answer.

import type { Sighting } from "../screenshot";

/** Places are those of the board row by row, then those of the tray. Tiles are numbered from 0. */
export interface Move {
  tile: number;
  from: number;
  to: number;
  /** The tile that is in the way, which the game puts where this one was. */
  displaced: number | undefined;
}

/** The place of each tile in the picture. */
export const placesIn = ({ board: { columns, rows }, tiles = [] }: Sighting) =>
  tiles.map(({ row, column, on_board }) => (row - 1 + (on_board ? 0 : rows)) * columns + column - 1);

export const after = (places: number[], { tile, from, to, displaced }: Move) =>
  places.map((place, each) => (each === tile ? to : each === displaced ? from : place));

/** `answer` has the tile for each cell. Tiles with the same `faces` stand in for each other, so none moves in vain. */
export function movesTo(answer: number[], faces: string[], start: number[]): Move[] {
  const moves: Move[] = [];
  let places = start;
  const suits = (tile: number, cell: number) => cell in answer && faces[tile] === faces[answer[cell] ?? -1];
  for (;;) {
    const open = [...answer.keys()].filter((cell) => !suits(places.indexOf(cell), cell));
    // A move to an empty cell disturbs no other tile.
    const to = open.find((cell) => !places.includes(cell)) ?? open[0];
    if (to === undefined) return moves;
    const tile = places.findIndex((place, tile) => suits(tile, to) && !suits(tile, place));
    const displaced = places.includes(to) ? places.indexOf(to) : undefined;
    const move = { tile, from: places[tile] ?? 0, to, displaced };
    moves.push(move);
    places = after(places, move);
  }
}
