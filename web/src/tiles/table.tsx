// A board and a tray. A tile moves by a drag, or by choosing it and then its place, with clicks or keys.

import type { Ref, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { TileBoard } from "#wasm";

import { Grid } from "../parts/grid";
import { useStateFor } from "../parts/use-state-for";
import { capitalized, placeOf } from "../parts/words";
import { type Arrangement, lift, put, turn } from "./arrangement";
import { drag } from "./drag";
import { looksOf } from "./looks";
import { Tile, describeTile, lying } from "./tile";

/** On a wider board, the tray goes under it. */
const MAX_SIDE_BY_SIDE = 7;

interface Props {
  tableRef: Ref<HTMLDivElement>;
  board: TileBoard;
  arrangement: Arrangement;
  clashes: boolean[][];
  /** The tiles that a hint speaks of. */
  marked: number[];
  /** Whether this is the solver's answer, which is shown large and with no tray. */
  isSolved: boolean;
  onArrange: (arrangement: Arrangement) => void;
}

export function Table({ tableRef, board, arrangement, clashes, marked, isSolved, onArrange }: Props) {
  const { width, tiles, mayTurn, clues } = board;
  const looks = useMemo(() => looksOf(board), [board]);
  const [choice, choose] = useStateFor<number>(board);
  const [news, tell] = useState("");
  const tileIn = new Map(arrangement.placed.map(({ cell, tile }) => [cell, tile]));
  const onBoard = new Set(tileIn.values());
  const isPinned = (tile: number | undefined) => clues.some((clue) => clue.tile === tile);

  function move(tile: number, cell: number | undefined) {
    const isFree = cell === undefined || !isPinned(tileIn.get(cell));
    choose(undefined);
    if (!isFree) return;
    onArrange(cell === undefined ? lift(arrangement, [tile]) : put(arrangement, tile, cell));
    tell(`Tile ${tile + 1} is ${cell === undefined ? "in the tray" : `at ${placeOf(cell, width)}`}.`);
  }

  function onClick(
    event: TargetedMouseEvent<HTMLElement>,
    tile: number | undefined,
    cell: number | undefined,
  ) {
    if (choice === undefined || (cell === undefined && tile !== undefined && tile !== choice)) {
      if (tile === undefined || isPinned(tile)) return;
      choose(tile);
      tell(`Tile ${tile + 1} is chosen. Choose its place.`);
      const isByKey = event.detail === 0;
      const table = event.currentTarget.closest(".table");
      if (isByKey && cell === undefined) table?.querySelector<HTMLElement>("[data-cell].empty")?.focus();
    } else if (choice !== tile) move(choice, cell);
    else if (mayTurn) onArrange(turn(arrangement, tile));
    else choose(undefined);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, here: number | undefined) {
    const tile = choice ?? here;
    if (tile === undefined || isPinned(tile) || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") choose(undefined);
    else if (event.key === "Delete" || event.key === "Backspace") move(tile, undefined);
    else if (event.key.toLowerCase() === "r" && mayTurn) {
      onArrange(turn(arrangement, tile));
      tell(
        capitalized(describeTile(tile, lying(tiles[tile] ?? [], ((arrangement.turns[tile] ?? 0) + 1) % 4))),
      );
    }
  }

  /** A cell of the board, or with no `cell` a place in the tray. */
  function slot(tile: number | undefined, cell: number | undefined, tabIndex: number) {
    const turns = tile === undefined ? 0 : (arrangement.turns[tile] ?? 0);
    const edges = tile === undefined ? [] : lying(tiles[tile] ?? [], turns);
    const clashing = cell === undefined || tile === undefined ? [] : (clashes[cell] ?? []);
    const content =
      tile === undefined ? "empty" : describeTile(tile, edges, clashing) + (isPinned(tile) ? ", pinned" : "");
    const isMovable = tile !== undefined && !isPinned(tile);
    return (
      <button
        type="button"
        class={`slot ${tile === undefined ? "empty" : marked.includes(tile) ? "marked" : ""}`}
        tabIndex={tabIndex}
        data-cell={cell}
        aria-label={capitalized(cell === undefined ? content : `${placeOf(cell, width)}: ${content}`)}
        aria-pressed={isMovable ? tile === choice : undefined}
        onClick={(event) => onClick(event, tile, cell)}
        onKeyDown={(event) => onKeyDown(event, tile)}
        onPointerDown={(event) => {
          const picture = event.currentTarget.querySelector("svg");
          if (isMovable && picture && event.button === 0)
            drag(event, picture, (target) => move(tile, target));
        }}
      >
        {tile !== undefined && (
          <Tile tile={tile} turns={turns} edges={tiles[tile] ?? []} looks={looks} isPinned={isPinned(tile)} />
        )}
        {clashing.map((isClash, side) => isClash && <span key={side} class={`clash side-${side}`} />)}
      </button>
    );
  }

  return (
    <div class="board">
      <div
        ref={tableRef}
        class={`pair table ${width > MAX_SIDE_BY_SIDE ? "wide" : ""} ${isSolved ? "solved" : ""} ${choice === undefined ? "" : "choosing"}`}
      >
        <div>
          <h2>Board</h2>
          <Grid label="Board" class="slots" columns={width} count={tiles.length}>
            {(cell, tabIndex) => slot(tileIn.get(cell), cell, tabIndex)}
          </Grid>
        </div>
        <div class={onBoard.size === tiles.length ? "emptied" : undefined}>
          <h2>Tray</h2>
          <Grid label="Tray" class="slots tray" columns={width} count={tiles.length}>
            {(tile, tabIndex) => slot(onBoard.has(tile) ? undefined : tile, undefined, tabIndex)}
          </Grid>
        </div>
      </div>
      {looks.legend.length > 0 && (
        <ul class="legend" aria-label="Legend">
          {looks.legend.map(([code, name]) => (
            <li key={code}>
              <b>{code}</b> {name}
            </li>
          ))}
        </ul>
      )}
      <p class="help">
        Drag a tile, or choose it and then its place.{mayTurn && " Choose it again to turn it."}
        <span class="keys">
          <kbd>Enter</kbd> chooses
          {mayTurn && (
            <>
              , <kbd>R</kbd> turns
            </>
          )}{" "}
          and <kbd>Delete</kbd> takes back.
        </span>
      </p>
      <p class="unseen" aria-live="polite">
        {news}
      </p>
    </div>
  );
}
