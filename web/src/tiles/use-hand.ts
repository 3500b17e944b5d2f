// The tile that the player has chosen, and what clicks and keys do with it.

import type { TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";

import type { TileBoard } from "#wasm";

import { capitalized, placeOf } from "../parts/words";
import { type Arrangement, lift, put, turn } from "./arrangement";
import { describeTile, lying } from "./tile";

export type Arrange = (change: (arrangement: Arrangement) => Arrangement, label: string) => void;

/** A cell of the board, or with no `cell` a place in the tray; and its tile, if any. */
export interface Spot {
  tile?: number;
  cell?: number;
}

export function useHand({ width, tiles, mayTurn, clues }: TileBoard, now: Arrangement, onArrange: Arrange) {
  const [held, choose] = useState<number>();
  const [news, tell] = useState("");
  const choice = held !== undefined && held < tiles.length ? held : undefined;
  const isPinned = (tile: number | undefined) => clues.some((clue) => clue.tile === tile);

  function move(tile: number, cell: number | undefined) {
    choose(undefined);
    const from = now.placed.find((each) => each.tile === tile)?.cell;
    if (cell === from || clues.some((clue) => clue.cell === cell)) return;
    onArrange((old) => (cell === undefined ? lift(old, [tile]) : put(old, tile, cell)), "the move");
    tell(`Tile ${tile + 1} is ${cell === undefined ? "in the tray" : `at ${placeOf(cell, width)}`}.`);
  }

  function rotate(tile: number) {
    onArrange((old) => turn(old, tile), "the turn");
    tell(capitalized(describeTile(tile, lying(tiles[tile] ?? [], ((now.turns[tile] ?? 0) + 1) % 4))));
  }

  function onClick(event: TargetedMouseEvent<HTMLElement>, { tile, cell }: Spot) {
    const isOtherInTray = cell === undefined && tile !== undefined;
    if (choice !== undefined && choice === tile) {
      if (mayTurn && !isPinned(tile)) rotate(tile);
      else choose(undefined);
    } else if (choice !== undefined && !isPinned(choice) && !isPinned(tile) && !isOtherInTray) {
      move(choice, cell);
    } else {
      choose(tile);
      if (tile === undefined) return;
      tell(`Tile ${tile + 1} is chosen. ${isPinned(tile) ? "It is pinned." : "Choose its place."}`);
      const [isByKey, table] = [event.detail === 0, event.currentTarget.closest(".table")];
      if (isByKey && isOtherInTray) table?.querySelector<HTMLElement>("[data-cell].empty")?.focus();
    }
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, here: Spot) {
    const tile = choice ?? here.tile;
    if (event.key === "Escape") choose(undefined);
    if (tile === undefined || isPinned(tile) || event.ctrlKey || event.metaKey) return;
    if (event.key === "Delete" || event.key === "Backspace") move(tile, undefined);
    else if (event.key.toLowerCase() === "r" && mayTurn) rotate(tile);
  }

  return { choice, news, isPinned, choose, move, rotate, onClick, onKeyDown };
}

export type Hand = ReturnType<typeof useHand>;
