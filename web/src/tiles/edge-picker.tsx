// A large tile whose sides can be chosen, and the keys that give a side its color.

import type { Edge } from "#wasm";

import { capitalized } from "../parts/words";
import type { Looks } from "./looks";
import { SIDES } from "./report";
import { Tile } from "./tile";

interface SidesProps {
  tile: number;
  edges: (Edge | null)[];
  looks: Looks;
  side: number;
  onSide: (side: number) => void;
}

export function TileSides({ tile, edges, looks, side, onSide }: SidesProps) {
  const marks = SIDES.map((_, index) => (index === side ? "chosen" : undefined));
  return (
    <div class="tile-sides">
      <Tile tile={tile} edges={edges} looks={looks} marks={marks} />
      {SIDES.map((name, index) => (
        <button
          key={name}
          type="button"
          class={name}
          aria-label={capitalized(`${name} edge: ${edges[index]?.label ?? "blank"}`)}
          aria-pressed={index === side}
          onClick={() => onSide(index)}
        />
      ))}
    </div>
  );
}

interface KeyProps {
  edge: Edge;
  looks: Looks;
  /** The end of its label, where the rest is plain to see. */
  short?: string;
  onClick: () => void;
}

export function EdgeKey({ edge, looks, short = edge.label, onClick }: KeyProps) {
  const style = { backgroundColor: looks.of(edge).fill };
  return (
    <button type="button" class="edge-key" style={style} aria-label={edge.label} onClick={onClick}>
      {short}
    </button>
  );
}
