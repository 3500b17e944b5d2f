// The photos side by side, or slid and turned into their picture.

import { useMemo } from "preact/hooks";

import type { PhotosBoard, PhotosSolution } from "#wasm";

import { plural } from "../parts/words";

/** The drawing's width and height. */
const EXTENT = 100;
/** Between loose photos, as a share of one. */
const GAP = 0.18;
/** On a wider picture the symbols would be too small to read. */
const MAX_LETTERED = 32;
const SHADES = 32;

/** Shades run from light to dark, so that they can be told apart without their color. */
function shade(level: number) {
  const lightness = 0.96 - 0.54 * level;
  return {
    fill: `oklch(${lightness} ${0.02 + 0.1 * Math.sin(2.4 * level)} ${95 + 150 * level})`,
    isDark: lightness < 0.6,
  };
}

function Cells({ board, cells, isLettered }: { board: PhotosBoard; cells: number[]; isLettered: boolean }) {
  const { side, symbols } = board;
  const level = (symbol: number) => Math.round((SHADES * symbol) / Math.max(1, symbols.length - 1)) / SHADES;
  const corner = (cell: number) => [(cell % side) - side / 2, Math.floor(cell / side) - side / 2] as const;
  const outlines = new Map<number, string>();
  cells.forEach((symbol, cell) =>
    outlines.set(level(symbol), `${outlines.get(level(symbol)) ?? ""}M${corner(cell).join(" ")}h1v1h-1z`),
  );
  return (
    <>
      {[...outlines].map(([level, outline]) => (
        <path key={level} d={outline} style={{ color: shade(level).fill }} />
      ))}
      {isLettered &&
        cells.map((symbol, cell) => {
          const [[x, y], word] = [corner(cell), symbols[symbol] ?? ""];
          return (
            <g
              key={cell}
              transform={`translate(${x + 0.5} ${y + 0.5}) scale(${0.05 / Math.max(1, word.length / 2.5)})`}
            >
              <text class={shade(level(symbol)).isDark ? "on-dark" : undefined}>{word}</text>
            </g>
          );
        })}
    </>
  );
}

/** A frame around a photo, with its number. */
function Mark({ number, side }: { number: number; side: number }) {
  return (
    <g class="suspect" transform={`scale(${side / EXTENT})`}>
      <rect x="-52" y="-52" width="104" height="104" />
      <rect class="tag" x="-54" y="-54" width={8 + 9 * String(number).length} height="16" />
      <text x="-50" y="-46">
        {number}
      </text>
    </g>
  );
}

interface Props {
  board: PhotosBoard;
  solution: PhotosSolution | null;
  /** The numbers of the photos to look at again. */
  marked: number[];
}

export function Pieces({ board, solution, marked }: Props) {
  const { side, overlap, photos } = board;
  const loose = Math.ceil(Math.sqrt(photos.length));
  const [columns, rows] = solution
    ? [solution.width, solution.height]
    : [loose, Math.ceil(photos.length / loose)];
  const pitch = solution ? side - overlap : side * (1 + GAP);
  const scale = EXTENT / (side + pitch * (Math.max(columns, rows) - 1));
  const drawn = useMemo(
    () =>
      board.photos.map(([number, cells]) => (
        <Cells key={number} board={board} cells={cells} isLettered={loose * board.side <= MAX_LETTERED} />
      )),
    [board, loose],
  );
  const label = `${plural(photos.length, "photo")}, ${solution ? `joined ${columns} across and ${rows} down` : "loose"}`;
  return (
    <svg
      class="pieces"
      viewBox={`${-EXTENT / 2} ${-EXTENT / 2} ${EXTENT} ${EXTENT}`}
      role="img"
      aria-label={label}
    >
      {photos.map(([number], index) => {
        const unplaced = {
          row: Math.floor(index / loose),
          column: index % loose,
          turns: 0,
          isFlipped: false,
        };
        const { row, column, turns, isFlipped } = solution?.spots[index] ?? unplaced;
        const [x, y] = [(column - (columns - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch];
        const [angle, flip] = [turns === 3 ? -90 : 90 * turns, isFlipped ? -1 : 1];
        const transform = `scale(${scale}) translate(${x}px, ${y}px) rotate(${angle}deg) scaleX(${flip})`;
        return (
          <g
            key={number}
            class="piece"
            style={{ transform, "--upright": `scaleX(${flip}) rotate(${-angle}deg)` }}
          >
            {drawn[index]}
            {marked.includes(number) && <Mark number={number} side={side} />}
          </g>
        );
      })}
    </svg>
  );
}
