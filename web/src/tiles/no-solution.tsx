// Why tiles have no solution, and the changes that would give them one, each a tap away.

import type { ComponentChildren } from "preact";

import type { Source, TileBoard } from "#wasm";

import { Button } from "../parts/button";
import { Clause, Notice } from "../parts/notice";
import { looksOf } from "./looks";
import { markedEdges } from "./marks";
import { canUnpin } from "./pins";
import { type Correction, type Reason, SIDES } from "./report";
import { Tile } from "./tile";
import type { Play } from "./use-game";
import { MAX_NAMED, tilesNamed } from "./words";

interface CauseProps {
  reason: Reason;
  source: Source;
  onOptions: (options: Record<string, string>) => void;
  children?: ComponentChildren;
}

/** What tiles and photos share. */
export function Cause({ reason, source, onOptions, children }: CauseProps) {
  const { cause = "the search tried every way to lay them, and none fits", counts = [], edges = [] } = reason;
  const outlined = [...new Set(edges.map(({ tile }) => tile - 1))].sort((a, b) => a - b);
  // The advice is about the puzzle as it was read, so it can't replace an order that was given.
  const options = Object.entries(reason.try_options ?? {}).filter(
    ([name]) => name !== "sides" || !source.options?.[name],
  );
  return (
    <Notice tone="warning" title="This puzzle has no solution">
      <p>
        <Clause text={cause} />
        {outlined.length > 0 &&
          outlined.length <= MAX_NAMED &&
          ` See the outlined edges of ${tilesNamed(outlined)}.`}
      </p>
      {counts.length > 0 && (
        <details class="counts">
          <summary>Count the outlined edges</summary>
          <ul>
            {counts.map((count) => (
              <li key={count}>
                <Clause text={count} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {options.map(([name, value]) => (
        <Button key={name} onClick={() => onOptions({ [name]: value })}>
          Try the option <code>{`--${name}${value === "on" ? "" : ` ${value}`}`}</code>
        </Button>
      ))}
      {children}
    </Notice>
  );
}

/** The tiles as a correction would leave them. */
function Corrected({ board, changes }: { board: TileBoard; changes: Correction["changes"] }) {
  const [looks, known] = [looksOf(board), [...board.tiles.flat(), board.frame]];
  return [...markedEdges([], changes)].map(([tile, marks]) => {
    const edges = (board.tiles[tile] ?? []).map((typed, side) => {
      const label = changes.find((each) => each.tile === tile + 1 && each.side === SIDES[side])?.color;
      return label === undefined
        ? typed
        : (known.find((edge) => edge?.label === label) ?? { ...typed, label });
    });
    return (
      <span key={tile} class="small-tile">
        <Tile tile={tile} edges={edges} looks={looks} marks={marks.map((mark) => mark && "concerned")} />
      </span>
    );
  });
}

interface Props {
  reason: Reason;
  source: Source;
  board: TileBoard | null;
  play: Play;
}

export function NoSolution({ reason, source, board, play }: Props) {
  const { corrections = [] } = reason;
  const unpin = reason.unpin?.map((tile) => tile - 1) ?? [];
  return (
    <Cause reason={reason} source={source} onOptions={play.setOptions}>
      {unpin.length > 0 && <p class="lead">It has one if you unpin {tilesNamed(unpin)}.</p>}
      {unpin.length > 0 && unpin.every((tile) => canUnpin(source, tile)) && (
        <Button onClick={() => play.unpin(unpin)}>Unpin {tilesNamed(unpin)}</Button>
      )}
      {corrections.length > 0 && (
        <p class="lead">
          It has one after {corrections.length > 1 ? "any of these corrections" : "this correction"}.
          {board && " Compare with the real tiles, and choose what is true."}
        </p>
      )}
      {corrections.map(({ sentence, changes }) =>
        board ? (
          <button
            key={sentence}
            type="button"
            class="correction"
            onClick={() => play.correct(changes, sentence)}
          >
            <Corrected board={board} changes={changes} />
            <span>
              <Clause text={sentence} /> <b>Correct it</b>
            </span>
          </button>
        ) : (
          <p key={sentence}>
            <Clause text={sentence} />
          </p>
        ),
      )}
      <p class="lead">
        {corrections.length > 0
          ? "If the mistake is elsewhere, check each tile against the real one."
          : "If you copied it from a real puzzle, check the copy and the options."}
        {board && " To correct a tile, choose it and then Change edges."}
      </p>
    </Cause>
  );
}
