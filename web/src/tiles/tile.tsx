import { useMemo } from "preact/hooks";

import type { Edge } from "#wasm";

import type { Looks } from "./looks";

const SIDES = ["top", "right", "bottom", "left"];
const LABEL_DISTANCE = 33;

/** A tile's edges as they lie, clockwise from the top. */
export const lying = (edges: Edge[], turns: number) => [
  ...edges.slice(4 - turns),
  ...edges.slice(0, 4 - turns),
];

export function describeTile(tile: number, edges: Edge[], clashes: boolean[] = []): string {
  const side = ({ label }: Edge, index: number) =>
    `${SIDES[index] ?? ""} ${label}${clashes[index] ? " (no match)" : ""}`;
  return `tile ${tile + 1}, ${edges.map(side).join(", ")}`;
}

interface Props {
  tile: number;
  turns: number;
  /** As in the puzzle, before it is turned. */
  edges: Edge[];
  looks: Looks;
  isPinned: boolean;
}

/** A large board has thousands of shapes, so a tile is drawn again only when it changes. */
export function Tile({ tile, turns, edges, looks, isPinned }: Props) {
  return useMemo(
    () => drawing({ tile, turns, edges, looks, isPinned }),
    [tile, turns, edges, looks, isPinned],
  );
}

function drawing({ tile, turns, edges, looks, isPinned }: Props) {
  const sides = lying(edges, turns).map(looks.of);
  return (
    <svg class="tile" viewBox="-50 -50 100 100" aria-hidden="true" data-tile={tile} data-turns={turns}>
      {sides.map(({ fill }, side) => (
        <path key={side} d="M0 0L-50-50H50z" style={{ fill }} transform={`rotate(${90 * side})`} />
      ))}
      {sides.map(({ lines }, side) => {
        const angle = (side * Math.PI) / 2;
        const [x, y] = [LABEL_DISTANCE * Math.sin(angle), -LABEL_DISTANCE * Math.cos(angle)];
        const longest = Math.max(...lines.map((line) => line.length));
        const size = lines.length > 1 || longest > 3 ? 11.5 : longest > 1 ? 17 : 22;
        return lines.map((line, index) => (
          <text
            key={`${side} ${index}`}
            x={x}
            y={y + size * (index - (lines.length - 1) / 2)}
            font-size={size}
          >
            {line}
          </text>
        ));
      })}
      <rect
        class={isPinned ? "badge pinned" : "badge"}
        x="-10"
        y="-10"
        width="20"
        height="20"
        rx={isPinned ? 2 : 10}
      />
      <text class={isPinned ? "number pinned" : "number"} font-size={tile < 99 ? 11 : 9}>
        {tile + 1}
      </text>
    </svg>
  );
}
