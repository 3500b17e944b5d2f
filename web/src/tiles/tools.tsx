// What else can be done with the chosen tile: take it back, pin it, or correct an edge of it.

import { useState } from "preact/hooks";

import type { Source, TileBoard } from "#wasm";

import { Button } from "../parts/button";
import { revealAtOnce } from "../parts/use-reveal";
import { range } from "../parts/words";
import { EdgeKey, TileSides } from "./edge-picker";
import { type Looks, numbered } from "./looks";
import { canUnpin } from "./pins";
import { SIDES } from "./report";
import type { Play } from "./use-game";
import type { Hand } from "./use-hand";

const DIGITS = range(10).map(numbered);

interface Props {
  source: Source;
  board: TileBoard;
  play: Play;
  hand: Hand;
  looks: Looks;
}

export function Tools(props: Props) {
  const { source, play, hand } = props;
  const { choice: tile, isEditing } = hand;
  const placed = play.game.arrangement.placed.find((each) => each.tile === tile);
  const isPinned = hand.isPinned(tile);

  function togglePin() {
    if (!placed) return;
    if (isPinned) play.unpin([placed.tile]);
    else play.pin(placed);
    hand.letGo();
  }

  return (
    <>
      <div class="tile-tools" role="group" aria-label="The chosen tile">
        <Button
          look="quiet"
          isOff={!placed || isPinned}
          onClick={() => placed && hand.move(placed.tile, undefined)}
        >
          Take back
        </Button>
        <Button
          look="quiet"
          isOff={!placed || (isPinned && !canUnpin(source, placed.tile))}
          onClick={togglePin}
        >
          {isPinned ? "Unpin" : "Pin"}
        </Button>
        <Button look="quiet" isOff={tile === undefined} onClick={hand.toggleEditing}>
          {isEditing ? "Done with edges" : "Change edges"}
        </Button>
      </div>
      {isEditing && tile !== undefined && <Editor key={tile} {...props} tile={tile} />}
    </>
  );
}

function Editor({ board, play, looks, tile }: Props & { tile: number }) {
  const [side, setSide] = useState(0);
  const [edges, name] = [board.tiles[tile] ?? [], SIDES[side] ?? "top"];
  const areDigits = looks.edges.every(({ label }) => /^\d$/.test(label));

  function change(color: string) {
    if (color === edges[side]?.label) return;
    play.correct([{ tile: tile + 1, side: name, color }], `tile ${tile + 1}'s ${name} side is \`${color}\``);
  }

  return (
    <div ref={revealAtOnce} class="edge-picker" role="group" aria-label={`The edges of tile ${tile + 1}`}>
      <TileSides tile={tile} edges={edges} looks={looks} side={side} onSide={setSide} />
      <div class="keypad">
        {(areDigits ? DIGITS : looks.edges).map((edge) => (
          <EdgeKey key={edge.label} edge={edge} looks={looks} onClick={() => change(edge.label)} />
        ))}
      </div>
    </div>
  );
}
