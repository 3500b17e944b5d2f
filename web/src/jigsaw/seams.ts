// Where a picture's tiles meet, and which of those seams are in doubt.

import type { Report } from "./layout";

export type Seam = Report["doubtful_seams"][number];

/** The tile on the far side of a seam. */
const beyond = ({ layout }: Report, { row, column, below }: Seam) =>
  below ? layout[row]?.[column - 1] : layout[row - 1]?.[column];

/** The two tiles of a seam, which stay its own however the picture is turned. */
const pairOf = (report: Report, seam: Seam) =>
  String([report.layout[seam.row - 1]?.[seam.column - 1]?.tile, beyond(report, seam)?.tile].sort());

/** The seams of `shown` that any of `judges` doubts. */
export function doubtfulSeams(shown: Report, judges: Report[]): Seam[] {
  const pairs = new Set(judges.flatMap((judge) => judge.doubtful_seams.map((seam) => pairOf(judge, seam))));
  return shown.layout
    .flatMap((cells, row) => cells.map((_, column) => ({ row: row + 1, column: column + 1 })))
    .flatMap((cell) => [false, true].map((below) => ({ ...cell, below })))
    .filter((seam) => pairs.has(pairOf(shown, seam)));
}

/** Where the columns or rows begin and end, in pixels: in the middle of what neighbors share. */
export function cutsOf(
  { layout, positions, size, picture_size: picture, overlaps }: Report,
  axis: "x" | "y",
): number[] {
  const [count, length] = axis === "x" ? [size.width, picture.width] : [size.height, picture.height];
  return Array.from({ length: count + 1 }, (_, line) => {
    const cells = axis === "x" ? layout.map((row) => row[line]) : (layout[line] ?? []);
    const starts = cells.flatMap((laid) => (laid && positions[laid.tile - 1]?.[axis]) ?? []);
    if (line === 0 || starts.length === 0) return (length * line) / count;
    return starts.reduce((sum, start) => sum + start) / starts.length + overlaps[axis] / 2;
  });
}

/** An SVG path along the seams. */
export function pathOf(seams: Seam[], across: number[], down: number[]): string {
  const line = ({ row, column, below }: Seam) =>
    `M${across[column] ?? 0} ${down[row] ?? 0}${below ? `H${across[column - 1] ?? 0}` : `V${down[row - 1] ?? 0}`}`;
  return seams.map(line).join("");
}
