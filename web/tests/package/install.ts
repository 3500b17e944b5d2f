// Packs the npm package, and installs it in an empty folder as a user would.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base } from "@playwright/test";

export const WEB = join(import.meta.dirname, "../..");

export const test = base.extend<object, { folder: string }>({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
      const npm = (cwd: string, ...args: string[]) => execFileSync("npm", args, { cwd, encoding: "utf8" });
      // The WebAssembly is the one that the page was built with.
      npm(WEB, "run", "package");
      const packed = npm(WEB, "pack", "--silent", "--ignore-scripts", "--pack-destination", folder).trim();
      writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
      npm(folder, "install", "--offline", "--no-audit", "--no-fund", `./${packed}`);
      symlinkSync(join(WEB, "../puzzles"), join(folder, "puzzles"));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 0 },
  ],
});
