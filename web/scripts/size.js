// Fails if the built page is too large to send. `tests/loading.spec.ts` checks that it fetches no more than this counts.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { MAX_FILE_BYTES, MAX_FIRST_ANSWER_BYTES } from "./limits.js";
import { PLAIN } from "./modules.js";
import { WEB } from "./toolchain.js";

const DIST = join(WEB, "dist");
const html = readFileSync(join(DIST, "index.html"), "utf8");
const files = ["../index.html", ...readdirSync(join(DIST, "assets"))].map((name) => {
  const bytes = readFileSync(join(DIST, "assets", name));
  return { name, bytes: bytes.length, gzip: gzipSync(bytes).length };
});

const atStart = files.filter(({ name }) => html.includes(name) || /\.(html|woff2)$/.test(name));
const answers = Object.entries(PLAIN).map(([module, kinds]) => {
  const own = files.find(({ name }) => name.startsWith(`${module}-`) && name.endsWith(".wasm"));
  return {
    "first answer of": kinds.join(", "),
    gzip: atStart.reduce((sum, { gzip }) => sum + gzip, own?.gzip ?? NaN),
  };
});
console.table(files);
console.table(answers);

if (
  !answers.every(({ gzip }) => gzip < MAX_FIRST_ANSWER_BYTES) ||
  files.some(({ gzip }) => gzip >= MAX_FILE_BYTES)
) {
  console.error(
    `error: with gzip, a first answer must take under ${MAX_FIRST_ANSWER_BYTES} bytes, and a file under ${MAX_FILE_BYTES}`,
  );
  process.exitCode = 1;
}
