// The tile that the player has chosen, and what clicks and keys do with it.

import type { TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";

import type { TileBoard } from "#wasm";

import { useStateFor } from "../parts/use-state-for";
import { capitalized, placeOf } from "../parts/words";
import { type Arrangement, lift, put, turn } from "./arrangement";
import { describeTile, lying } from "./tile";

export type Arrange = (change: (arrangement: Arrangement) => Arrangement, label: string) => void;

/** A cell of the board, or with no `cell` a place in the tray; and its tile, if any. */
export interface Spot {
  tile?: number;
  cell?: number;
}

export function useHand(board: TileBoard, now: Arrangement, onArrange: Arrange) {
  const { width, tiles, mayTurn, clues } = board;
  const [held, choose] = useStateFor<number>(board);
  /** The tile whose edges are being changed, which stays chosen as they do. */
  const [edited, edit] = useState<number>();
  const [news, tell] = useState("");
  const isEditing = edited !== undefined && edited < tiles.length;
  const choice = isEditing ? edited : held;
  const isPinned = (tile: number | undefined) => clues.some((clue) => clue.tile === tile);

  function letGo() {
    choose(undefined);
    edit(undefined);
  }

  function move(tile: number, cell: number | undefined) {
    letGo();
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
    if (isEditing) edit(tile);
    else if (choice !== undefined && choice === tile) {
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
    if (event.key === "Escape") letGo();
    if (tile === undefined || isPinned(tile) || event.ctrlKey || event.metaKey) return;
    if (event.key === "Delete" || event.key === "Backspace") move(tile, undefined);
    else if (event.key.toLowerCase() === "r" && mayTurn) rotate(tile);
  }

  function toggleEditing() {
    letGo();
    if (!isEditing) edit(choice);
  }

  return { choice, isEditing, news, isPinned, letGo, toggleEditing, move, onClick, onKeyDown };
}

export type Hand = ReturnType<typeof useHand>;
