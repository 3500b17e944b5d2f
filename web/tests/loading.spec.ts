// What is fetched when, and that the page then works offline.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import { MAX_FIRST_ANSWER_BYTES } from "../scripts/limits.js";
import { KINDS, button, expect, open, solve, stage, test } from "./page";

const TEXT_KINDS = KINDS.filter((kind) => kind !== "jigsaw");
const CLOCKS_LINK = "v1.eJyrVsrOzEtRslJKzslPzi5W0lEqSa0oAfItFSwVDI1i8swUgBBEGSuYKdUCAFKIDP0";

/** The files that the page asks for, as paths in its folder. */
function watch(page: Page): string[] {
  const fetched: string[] = [];
  page.on("request", (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol === "http:")
      fetched.push(pathname.endsWith("/") ? "index.html" : `assets/${basename(pathname)}`);
  });
  return fetched;
}

const modules = (fetched: string[]) => fetched.flatMap((path) => /\/(\w+)-.*\.wasm$/.exec(path)?.[1] ?? []);
const weight = (path: string) => gzipSync(readFileSync(join(import.meta.dirname, "../dist", path))).length;

async function solveOn(page: Page, kind: string) {
  await page.locator(`nav a[href="#${kind}"]`).click();
  await expect(page.locator("nav [aria-current]")).toHaveAttribute("href", `#${kind}`);
  await solve(page);
}

for (const fragment of [...TEXT_KINDS, CLOCKS_LINK]) {
  test(`the first answer of #${fragment.slice(0, 12)} needs one light module`, async ({ page }) => {
    // With no timers, nothing is fetched ahead.
    await page.addInitScript(() => {
      const setTimeout = window.setTimeout.bind(window);
      Object.assign(window, {
        setTimeout: (run: () => void, ms = 0) => (ms < 1000 ? setTimeout(run, ms) : 0),
      });
    });
    const fetched = watch(page);
    await open(page, fragment);
    await solve(page);
    await expect(stage(page)).toContainText(/Solved/);
    expect(modules(fetched)).toHaveLength(1);
    expect(fetched.reduce((sum, path) => sum + weight(path), 0)).toBeLessThan(MAX_FIRST_ANSWER_BYTES);
  });
}

test("after one answer, every kind of text puzzle works offline", async ({ page, context }) => {
  const fetched = watch(page);
  const ahead = page.waitForEvent("requestfinished", (request) => request.url().includes("/text-"));
  await open(page, "clocks");
  await solve(page);
  await ahead;
  await context.setOffline(true);
  const before = [...fetched];
  for (const kind of TEXT_KINDS) {
    await solveOn(page, kind);
    await expect(stage(page)).toContainText(/Solved/);
  }
  expect(fetched).toEqual(before);
  expect(modules(fetched)).not.toContain("whole");
});

test("pictures are fetched when they are needed, and a failure to is told and tried again", async ({
  context,
}) => {
  // The failed request is an error in the console, which the usual page would not allow.
  const page = await context.newPage();
  await context.route("**/whole-*.wasm", (route) => route.abort(), { times: 1 });
  await open(page, "jigsaw");
  await expect(async () => {
    await solve(page);
    await expect(page.getByText("could not be downloaded")).toBeVisible();
  }).toPass();
  await solve(page);
  await expect(stage(page)).toContainText("Rebuilt");

  await context.setOffline(true);
  await solveOn(page, "edges");
  await expect(stage(page)).toContainText(/Solved/);
  await expect(button(page, "Solve")).toBeVisible();
});
