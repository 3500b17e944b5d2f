// Times TetraVex counts natively on one thread and as WebAssembly in Chromium, and fails if the
// browser takes over three times as long. NINEFOLD_CORPUS adds two boards from a folder of puzzles.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { listOf, tilesText } from "./boards.js";
import { launchOptions } from "./chromium.js";
import { askInBrowser, askNatively, job } from "./twins.js";

const MAX_RATIO = 3;

const boards = [
  { name: "8x8, 8 colors", runs: 7, text: tilesText({ side: 8, colors: 8, seed: 1 }) },
  { name: "8x8, 10 colors", runs: 21, text: tilesText({ side: 8, colors: 10, seed: 1 }) },
  { name: "9x9, 10 colors", runs: 3, text: tilesText({ side: 9, colors: 10, seed: 1 }) },
];
const corpus = process.env["NINEFOLD_CORPUS"];
if (corpus) {
  for (const [name, runs] of Object.entries({ "8x8-10-3.txt": 21, "9x9-10-1.txt": 3 })) {
    boards.push({ name, runs, text: readFileSync(join(corpus, "tetravex", "bench", name), "utf8") });
  }
}

/** @param {import("./twins.js").Timed[]} runs */
const median = (runs) => runs.map(({ ms }) => ms).sort((a, b) => a - b)[runs.length >> 1] ?? NaN;
const rounded = (/** @type {number} */ value) => Number(value.toPrecision(3));

const rows = [];
for (const { name, runs, text } of boards) {
  const jobs = listOf(runs, () => job({ count: { source: { kind: "tetravex", text } } }));
  const native = askNatively("native", jobs);
  // A browser of its own, so that the first run meets code that is not optimized yet.
  const browser = await chromium.launch(launchOptions());
  const wasm = await askInBrowser(await browser.newPage(), jobs).finally(() => browser.close());

  const replies = new Set([...native, ...wasm].map(({ json }) => json));
  const count = /"solutions":"(\d+)","isExact":true/.exec([...replies].join())?.[1];
  if (replies.size !== 1 || !count) throw new Error(`${name} has no one count: ${[...replies].join(" ")}`);
  const ratio = median(wasm) / median(native);
  if (!(ratio <= MAX_RATIO)) process.exitCode = 1;
  rows.push({
    board: name,
    count,
    "native ms": rounded(median(native)),
    "wasm ms": rounded(median(wasm)),
    ratio: rounded(ratio),
    "first wasm ms": rounded(wasm[0]?.ms ?? NaN),
  });
}
console.table(rows);
if (process.exitCode) console.error(`error: a ratio is over ${MAX_RATIO}`);
