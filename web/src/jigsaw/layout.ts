// A rebuilt picture as the user has changed it. The work keeps what the search found and the changes since, and
// the library lays the tiles out from those.

/** Mirrored left to right if `flipped`, and then turned by clockwise quarters. */
export interface Way {
  turns: number;
  flipped: boolean;
}

export type Laid = Way & { tile: number };

interface Size {
  width: number;
  height: number;
}

/** The fields of the library's report that the page uses. */
export interface Report {
  size: Size;
  picture_size: Size;
  tile: Size;
  holes: number;
  overlap: number;
  overlaps: { x: number; y: number };
  gap?: number;
  margin?: number;
  layout: (Laid | null)[][];
  positions: { x: number; y: number }[];
  exact: boolean;
  confidence: number;
  probably_wrong: boolean;
  try_rotate: boolean;
  try_flips: boolean;
  doubtful_seams: { row: number; column: number; below: boolean }[];
}

/** Cells are numbered from 0, row by row, as the search laid them. Pins are so too, however the whole is turned. */
export type Change = { swap: [number, number] } | { cell: number; way: Way };

export const UPRIGHT: Way = { turns: 0, flipped: false };
export const QUARTER: Way = { turns: 1, flipped: false };
export const MIRROR: Way = { turns: 0, flipped: true };

export const then = (first: Way, second: Way): Way => ({
  turns: ((second.flipped ? 4 - first.turns : first.turns) + second.turns) % 4,
  flipped: first.flipped !== second.flipped,
});

/** What must be done to a tile for it to go `seen` in a picture that is shown `whole`. */
export const beneath = (whole: Way, seen: Way) =>
  then(then(whole, seen), whole.flipped ? whole : { ...whole, turns: (4 - whole.turns) % 4 });

/** What lies in each cell. */
export function cellsOf(found: Report, changes: Change[]): (Laid | null)[] {
  const cells = found.layout.flat();
  for (const change of changes) {
    if ("swap" in change) {
      const [one, other] = change.swap;
      [cells[one], cells[other]] = [cells[other] ?? null, cells[one] ?? null];
    } else {
      const laid = cells[change.cell];
      if (laid) cells[change.cell] = { tile: laid.tile, ...then(laid, change.way) };
    }
  }
  return cells;
}

/** The numbers of the cells, in rows as they are shown. */
export function shownRows({ width, height }: Size, { turns, flipped }: Way): number[][] {
  let rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => row * width + (flipped ? width - 1 - column : column)),
  );
  for (let turn = 0; turn < turns; turn++) {
    const upward = rows.toReversed();
    rows = (rows[0] ?? []).map((_, column) => upward.map((row) => row[column] ?? 0));
  }
  return rows;
}

/** The file for the library's option `apply`. */
export function savedLayout(found: Report, changes: Change[], whole: Way): File {
  const { tile, picture_size: picture, overlap, gap, margin } = found;
  const [before, cells] = [found.layout.flat(), cellsOf(found, changes)];
  const layout = shownRows(found.size, whole).map((row) =>
    row.map((cell) => cells[cell] ?? null).map((laid) => laid && { tile: laid.tile, ...then(laid, whole) }),
  );
  // Each cell keeps its place in a mosaic. A hole had none, so once one is filled the library finds them anew.
  const slack = { x: picture.width - tile.width, y: picture.height - tile.height };
  const homes = new Map(cells.map((laid, cell) => [laid?.tile, before[cell]?.tile ?? 0]));
  const positions = found.positions.map((_, each) => {
    const at = found.positions[(homes.get(each + 1) ?? 0) - 1];
    if (!at) return undefined;
    const [x, y] = [whole.flipped ? slack.x - at.x : at.x, at.y];
    const turned = [
      { x, y },
      { x: slack.y - y, y: x },
      { x: slack.x - x, y: slack.y - y },
      { x: y, y: slack.x - x },
    ];
    return turned[whole.turns];
  });
  const saved = {
    ...{ layout, overlap, gap, margin },
    tile: whole.turns % 2 ? { width: tile.height, height: tile.width } : tile,
    positions: positions.includes(undefined) ? undefined : positions,
  };
  return new File([JSON.stringify(saved)], "layout");
}
