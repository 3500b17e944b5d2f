// The installed package in Node.js, under TypeScript, and in a browser.

import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type Page, expect } from "@playwright/test";
import { build } from "vite";

import { WEB, test } from "./install";

/** Nothing listens here: the browser's requests are answered from the folder. */
const ORIGIN = "http://ninefold.localhost";

/** In the manual, `value; // => expected` is a claim. */
const EXAMPLES = [
  ...readFileSync(join(WEB, "../docs/javascript.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms),
].map(
  ([, code = ""]) =>
    `import assert from "node:assert/strict";\n${code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);")}`,
);

function node(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("the manual's examples give what it says", ({ folder }) => {
  expect(EXAMPLES).not.toEqual([]);
  for (const code of EXAMPLES) node(folder, "--input-type=module", "--eval", code);
});

test("it behaves in Node.js", ({ folder }) => {
  copyFileSync(join(import.meta.dirname, "behavior.mjs"), join(folder, "behavior.mjs"));
  node(folder, "behavior.mjs");
});

test("it can be required", ({ folder }) => {
  const code = `console.log(String(require("ninefold").solve("clocks", "9 9 12 / 6 6 6 / 6 3 6")))`;
  expect(node(folder, "--input-type=commonjs", "--eval", code)).toBe("4 5 8 9\n");
});

test("its types take the manual's examples, and refuse mistakes", ({ folder }) => {
  const mistakes = [
    'solve("light", "0")',
    'solve("lights", "0", { state: 3 })',
    'solve("lights", "0", { wrap: "yes" })',
    'solve("clocks", "0", { states: 3 })',
    'check("clocks", "0")',
    'count("jigsaw", new Uint8Array())',
    'count("lights", "0").count + 1',
    'generate("edges", { style: "round" })',
    'generate("jigsaw", new Uint8Array())',
  ];
  const refused = mistakes.map((line) => `// @ts-expect-error\n${line};\n`).join("");
  const sources = [...EXAMPLES, `import { check, count, generate, solve } from "ninefold";\n${refused}`];
  const files = sources.map((_, index) => `example-${index}.ts`);
  files.forEach((name, index) => writeFileSync(join(folder, name), sources[index] ?? ""));
  const types = ["--types", "node", "--typeRoots", join(WEB, "node_modules/@types")];
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2023", ...types];
  node(folder, join(WEB, "node_modules/typescript/bin/tsc"), ...flags, ...files);
});

async function expectAnswer(page: Page, root: string) {
  await page.route(`${ORIGIN}/**`, (route) =>
    route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }),
  );
  await page.goto(`${ORIGIN}/index.html`);
  await expect(page).toHaveTitle("4 5 8 9");
}

const pageWith = (address: string) =>
  `<script type="module">import { solve } from "${address}"; document.title = solve("clocks", "9 9 12 / 6 6 6 / 6 3 6");</script>`;

test("it runs in a browser with no bundler", async ({ page, folder }) => {
  writeFileSync(join(folder, "index.html"), pageWith("./node_modules/ninefold/lib/browser.js"));
  await expectAnswer(page, folder);
});

test("it runs in a browser through Vite", async ({ page, folder }) => {
  writeFileSync(join(folder, "index.html"), pageWith("ninefold"));
  await build({ root: folder, configFile: false, logLevel: "error" });
  await expectAnswer(page, join(folder, "dist"));
});
