// Seeded puzzles as text, for the tests and the benchmark.

/** Whole numbers below a bound, from the generator of Park and Miller. */
export function randomFrom(/** @type {number} */ seed) {
  let state = seed;
  return (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} item
 */
export const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/**
 * The shuffled tiles of a square board that has a solution.
 * @param {{ side: number, colors: number, seed: number, turned?: boolean }} recipe
 */
export function tilesText({ side, colors, seed, turned = false }) {
  const random = randomFrom(seed);
  const [tops, lefts] = listOf(2, () => listOf(side * (side + 1), () => random(colors)));
  const tiles = listOf(side * side, (cell) => {
    const left = cell + Math.floor(cell / side);
    const edges = [tops?.[cell], lefts?.[left + 1], tops?.[cell + side], lefts?.[left]];
    const turns = turned ? random(4) : 0;
    return { line: [...edges.slice(turns), ...edges.slice(0, turns)].join(" "), order: random(1e9) };
  });
  return tiles
    .sort((a, b) => a.order - b.order)
    .map(({ line }) => line)
    .join("\n");
}

/** @param {{ width: number, height: number, state: (cell: number) => number }} recipe */
export const lightsText = ({ width, height, state }) =>
  listOf(height, (row) => listOf(width, (column) => state(row * width + column)).join(" ")).join("\n");
