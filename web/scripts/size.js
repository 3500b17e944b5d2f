// Fails if the built WebAssembly is too large to send.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { WEB } from "./toolchain.js";

const MAX_GZIP_BYTES = 1_800_000;

const folder = join(WEB, "dist", "assets");
const files = readdirSync(folder).map((name) => {
  const bytes = readFileSync(join(folder, name));
  return {
    name,
    bytes: bytes.length,
    gzip: gzipSync(bytes).length,
    brotli: brotliCompressSync(bytes).length,
  };
});
console.table(files);

const wasm = files.find(({ name }) => name.endsWith(".wasm"));
if (!wasm || wasm.gzip >= MAX_GZIP_BYTES) {
  console.error(`error: the page needs WebAssembly of under ${MAX_GZIP_BYTES} bytes with gzip`);
  process.exitCode = 1;
}
