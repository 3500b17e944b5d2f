// Times TetraVex counts natively on one thread and as WebAssembly in Chromium, and fails if the browser takes
// over three times as long. It reads processor time, which other work on the machine disturbs least.
// NINEFOLD_CORPUS adds two boards from a folder of puzzles.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { listOf, tilesText } from "./boards.js";
import { CHROMIUM } from "./browsers.js";
import { WEB } from "./toolchain.js";
import { asLines, askInBrowser, askNatively, job } from "./twins.js";

/** @typedef {import("./twins.js").Job} Job */

const MAX_RATIO = 3;
const MODULE = process.argv[2] ?? "text";

const boards = [
  { name: "8x8, 9 colors", runs: 8, text: tilesText({ side: 8, colors: 9, seed: 1 }) },
  { name: "8x8, 10 colors", runs: 80, text: tilesText({ side: 8, colors: 10, seed: 1 }) },
];
const corpus = process.env["NINEFOLD_CORPUS"];
if (corpus) {
  for (const [name, runs] of Object.entries({ "8x8-10-3.txt": 40, "9x9-10-1.txt": 5 })) {
    boards.push({ name, runs, text: readFileSync(join(corpus, "tetravex", "bench", name), "utf8") });
  }
}

function timeNatively(/** @type {Job[]} */ jobs) {
  const replies = askNatively("native", jobs.slice(0, 1));
  const script = "TIMEFORMAT='%U %S'; time target/native/examples/native >/dev/null";
  const { stderr } = spawnSync("bash", ["-c", script], { cwd: WEB, input: asLines(jobs), encoding: "utf8" });
  const [user = NaN, system = NaN] = stderr.split(" ").map(Number);
  return { replies, ms: (1000 * (user + system)) / jobs.length };
}

/** A browser of its own, so that the first run meets code that is not optimized yet. */
async function timeInBrowser(/** @type {Job[]} */ jobs) {
  const browser = await chromium.launch(CHROMIUM);
  try {
    const page = await browser.newPage();
    await askInBrowser(page, [], MODULE);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const clock = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
    };
    const time = async (/** @type {Job[]} */ jobs) => {
      const start = await clock();
      const replies = await askInBrowser(page, jobs, MODULE);
      return { replies, ms: ((await clock()) - start) / jobs.length };
    };
    const first = await time(jobs.slice(0, 1));
    await time(jobs);
    return { firstMs: first.ms, ...(await time(jobs)) };
  } finally {
    await browser.close();
  }
}

const rounded = (/** @type {number} */ value) => Number(value.toPrecision(3));

const rows = [];
for (const { name, runs, text } of boards) {
  const jobs = listOf(runs, () => job({ count: { source: { kind: "tetravex", text } } }));
  const [native, wasm] = [timeNatively(jobs), await timeInBrowser(jobs)];
  const replies = [...new Set([...native.replies, ...wasm.replies].map(({ json }) => json))];
  const count = /"solutions":"(\d+)","isExact":true/.exec(replies.join())?.[1];
  if (replies.length !== 1 || !count) throw new Error(`${name} has no one count: ${replies.join(" ")}`);
  const ratio = wasm.ms / native.ms;
  if (!(ratio <= MAX_RATIO)) process.exitCode = 1;
  rows.push({
    board: name,
    count,
    "native ms": rounded(native.ms),
    "wasm ms": rounded(wasm.ms),
    ratio: rounded(ratio),
    "first wasm ms": rounded(wasm.firstMs),
  });
}
console.table(rows);
if (process.exitCode) console.error(`error: a ratio is over ${MAX_RATIO}`);
