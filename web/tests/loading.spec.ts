// What is fetched when, and that the page then works offline.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import type { Page, Route } from "@playwright/test";

import { MAX_FIRST_ANSWER_BYTES } from "../scripts/limits.js";
import {
  KINDS,
  RELEASED_LINK,
  button,
  expect,
  open,
  projectFile,
  solve,
  stage,
  tab,
  test,
  textBox,
} from "./page";
import { send } from "./screens";

const TEXT_KINDS = KINDS.filter((kind) => kind !== "jigsaw");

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

for (const fragment of [...TEXT_KINDS, RELEASED_LINK]) {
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
  // A failed request is an error in the console, which the usual page would not allow.
  const page = await context.newPage();
  for (const part of ["jigsaw-*.png", "whole-*.wasm"])
    await context.route(`**/${part}`, (route) => route.abort(), { times: 1 });
  await open(page, "jigsaw");
  await expect(stage(page)).toContainText("could not be downloaded");
  await button(page, "Try again").click();
  await expect(page.getByRole("img", { name: "example.png" })).toBeVisible();
  await solve(page);
  await expect(stage(page)).toContainText("could not be downloaded");
  await solve(page);
  await expect(stage(page)).toContainText("Rebuilt");

  await context.setOffline(true);
  await solveOn(page, "edges");
  await expect(stage(page)).toContainText(/Solved/);
  await tab(page, "Jigsaw").click();
  await expect(page.getByRole("img", { name: "The rebuilt picture" })).toBeVisible();
});

test("a kind that is opened offline doesn't blame its text, and is tried again", async ({ context }) => {
  const page = await context.newPage();
  await context.route("**/text-*.wasm", (route) => route.abort());
  await open(page, "clocks");
  await context.setOffline(true);
  await tab(page, "Lights").click();
  await expect(stage(page)).toContainText("could not be downloaded");
  await expect(textBox(page)).toHaveAttribute("aria-invalid", "false");
  await context.setOffline(false);
  await button(page, "Try again").click();
  await solve(page);
  await expect(stage(page)).toContainText(/Solved/);
});

test("a slow download is told, can be stopped, and holds up no other kind", async ({ page }) => {
  const held: Route[] = [];
  await page.route("**/whole-*.wasm", (route) => void held.push(route));
  await open(page, "lights");
  await send(page, "drop", [
    { name: "mine.png", mimeType: "image/png", buffer: projectFile("tests/samples/lights.png") },
  ]);
  await expect(page.getByText("Downloading a part of the page")).toBeVisible();
  await solveOn(page, "jigsaw");
  await button(page, "Stop").click();
  await expect(stage(page)).toContainText("No tile was laid yet");
  await solveOn(page, "clocks");
  await expect(stage(page)).toContainText(/Solved/);

  for (const route of held) await route.continue();
  await tab(page, "Lights").click();
  await expect(page.getByRole("grid", { name: "Lights on the screenshot" })).toBeVisible();
  await expect(page.getByText("Downloading a part of the page")).toBeHidden();
});
