import { useMemo } from "preact/hooks";

import type { Edge } from "#wasm";

import type { Looks } from "./looks";
import type { Mark } from "./marks";
import { SIDES } from "./report";

const LABEL_DISTANCE = 33;
const REMARKS = { concerned: " (marked)", suspect: " (mistyped?)", chosen: "" };

/** What a tile has for each side, as it lies: clockwise from the top. */
export const lying = <T,>(sides: T[], turns: number) => [
  ...sides.slice(4 - turns),
  ...sides.slice(0, 4 - turns),
];

export function describeTile(
  tile: number,
  edges: (Edge | null)[],
  clashes: boolean[] = [],
  marks: (Mark | undefined)[] = [],
): string {
  const side = (name: string, index: number) => {
    const mark = marks[index];
    return `${name} ${edges[index]?.label ?? "blank"}${clashes[index] ? " (no match)" : ""}${mark ? REMARKS[mark] : ""}`;
  };
  return `tile ${tile + 1}, ${SIDES.map(side).join(", ")}`;
}

interface Props {
  tile: number;
  turns?: number;
  /** As in the puzzle, before it is turned; and so are the marks. */
  edges: (Edge | null)[];
  marks?: (Mark | undefined)[];
  looks: Looks;
  isPinned?: boolean;
}

/** A large board has thousands of shapes, so a tile is drawn again only when it changes. */
export function Tile({ tile, turns, edges, marks, looks, isPinned }: Props) {
  return useMemo(
    () => drawing({ tile, turns, edges, marks, looks, isPinned }),
    [tile, turns, edges, marks, looks, isPinned],
  );
}

function drawMark(mark: Mark | undefined, side: number) {
  if (!mark) return null;
  return (
    <g key={side} class={`mark ${mark}`} transform={`rotate(${90 * side})`}>
      <path d="M0-4L-43-47.5H43z" />
      {mark === "suspect" && (
        <g transform={`translate(29 -41) rotate(${-90 * side})`}>
          <circle r="9" />
          <text font-size="15">?</text>
        </g>
      )}
    </g>
  );
}

function drawing({ tile, turns = 0, edges, marks = [], looks, isPinned }: Props) {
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
      {lying(marks, turns).map(drawMark)}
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
