// A board and a tray. A tile moves by choosing it and then its place, or by a drag of the mouse.

import type { Ref } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Source, TileBoard } from "#wasm";

import { Button } from "../parts/button";
import { Grid } from "../parts/grid";
import { capitalized, placeOf } from "../parts/words";
import { drag } from "./drag";
import { Legend } from "./legend";
import { looksOf } from "./looks";
import { marksOf } from "./marks";
import { Tile, describeTile, lying } from "./tile";
import { Tools } from "./tools";
import type { Play } from "./use-game";
import { type Arrange, type Spot, useHand } from "./use-hand";

/** On a wider board, the tray goes under it. */
const MAX_SIDE_BY_SIDE = 7;
/** A wider board doesn't fit a phone in tiles that a finger can hit. */
const MAX_ON_PHONE = 6;

interface Props {
  tableRef: Ref<HTMLDivElement>;
  source: Source;
  board: TileBoard;
  play: Play;
  clashes: boolean[][];
  /** Whether the clashes are still being worked out. */
  isBusy: boolean;
  onArrange: Arrange;
}

export function Table({ tableRef, source, board, play, clashes, isBusy, onArrange }: Props) {
  const [{ width, tiles }, { arrangement, finding }] = [board, play.game];
  const looks = useMemo(() => looksOf(board), [board]);
  const marks = useMemo(() => marksOf(finding), [finding]);
  const hand = useHand(board, arrangement, onArrange);
  const tileIn = new Map(arrangement.placed.map(({ cell, tile }) => [cell, tile]));
  const onBoard = new Set(tileIn.values());
  const isAnswer = finding?.is === "solved" || finding?.is === "best";
  const [wantsWhole, setWhole] = useState<boolean>();
  const isWhole = width > MAX_ON_PHONE && (wantsWhole ?? finding?.is === "best");

  function slot(spot: Spot, tabIndex: number) {
    const { tile, cell } = spot;
    const [turns, edges] = tile === undefined ? [0, []] : [arrangement.turns[tile] ?? 0, tiles[tile] ?? []];
    const clashing = cell === undefined || tile === undefined ? [] : (clashes[cell] ?? []);
    const [isPinned, marked] = [hand.isPinned(tile), tile === undefined ? undefined : marks.edges.get(tile)];
    const content =
      tile === undefined
        ? "empty"
        : describeTile(tile, lying(edges, turns), clashing, lying(marked ?? [], turns)) +
          (isPinned ? ", pinned" : "");
    return (
      <button
        type="button"
        class={`slot ${tile === undefined ? "empty" : marks.tiles.includes(tile) ? "marked" : ""}`}
        tabIndex={tabIndex}
        data-cell={cell}
        aria-label={capitalized(cell === undefined ? content : `${placeOf(cell, width)}: ${content}`)}
        aria-pressed={tile === undefined ? undefined : tile === hand.choice}
        onClick={(event) => hand.onClick(event, spot)}
        onKeyDown={(event) => hand.onKeyDown(event, spot)}
        onPointerDown={(event) => tile === undefined || isPinned || drag(event, (to) => hand.move(tile, to))}
      >
        {tile !== undefined && (
          <Tile tile={tile} turns={turns} edges={edges} looks={looks} isPinned={isPinned} marks={marked} />
        )}
        {clashing.map((isClash, side) => isClash && <span key={side} class={`clash side-${side}`} />)}
      </button>
    );
  }

  const states = {
    wide: width > MAX_SIDE_BY_SIDE,
    whole: isWhole,
    solved: isAnswer,
    choosing: hand.choice !== undefined,
  };
  const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return (
    <div class="board">
      <div ref={tableRef} class={`pair table ${classes.join(" ")}`} aria-busy={isBusy}>
        <div>
          <h2>Board</h2>
          <div class="scroller">
            <Grid label="Board" class="slots" columns={width} count={tiles.length}>
              {(cell, tabIndex) => slot({ tile: tileIn.get(cell), cell }, tabIndex)}
            </Grid>
          </div>
        </div>
        <div class={onBoard.size === tiles.length ? "emptied" : undefined}>
          <h2>Tray</h2>
          <div class="scroller">
            <Grid label="Tray" class="slots tray" columns={width} count={tiles.length}>
              {(tile, tabIndex) => slot(onBoard.has(tile) ? {} : { tile }, tabIndex)}
            </Grid>
          </div>
        </div>
      </div>
      {width > MAX_ON_PHONE && (
        <div class="zoom">
          <Button look="quiet" onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Enlarge, to move tiles" : "Show the whole board"}
          </Button>
        </div>
      )}
      <Tools source={source} board={board} play={play} hand={hand} looks={looks} />
      <Legend looks={looks} />
      <Help mayTurn={board.mayTurn} />
      <p class="unseen" aria-live="polite">
        {hand.news}
      </p>
    </div>
  );
}

function Help({ mayTurn }: { mayTurn: boolean }) {
  return (
    <p class="help">
      Choose a tile and then its place.{mayTurn && " Choose it again to turn it."}
      <span class="keys">
        Or drag it. <kbd>Enter</kbd> chooses
        {mayTurn && (
          <>
            , <kbd>R</kbd> turns
          </>
        )}{" "}
        and <kbd>Delete</kbd> takes back.
      </span>
    </p>
  );
}
