// The store of the user's pictures: its bounds, and a browser that has none.

import type { Page } from "@playwright/test";

import { button, expect, open, projectFile, solve, stage, tab, test } from "./page";
import { send } from "./screens";

const png = (path: string) => ({ name: "mine.png", mimeType: "image/png", buffer: projectFile(path) });
const [screenshot, sheet] = [png("tests/samples/lights.png"), png("puzzles/jigsaw.png")];

const lights = (page: Page) => page.getByRole("grid", { name: "Lights on the screenshot" });

/** Adds labels of sets in version 1 of the store, and gives the ids of all that it then has. */
const labels = (page: Page, added: { id: string; kind: string; bytes: number; usedAt: number }[] = []) =>
  page.evaluate(
    (added) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open("ninefold.files", 1);
        opening.onsuccess = () => {
          const store = opening.result.transaction("labels", "readwrite").objectStore("labels");
          for (const label of added) store.put(label);
          const ids = store.getAllKeys();
          ids.onsuccess = () => resolve(ids.result);
          opening.result.close();
        };
      }),
    added,
  );

test("old pictures make room, but never the last of a kind", async ({ page }) => {
  await open(page, "jigsaw");
  await send(page, "drop", [sheet]);
  await expect(page.getByRole("img", { name: "mine.png" })).toBeVisible();
  const later = Date.now() + 1e6;
  const large = (id: string, at: number) => ({ id, kind: "lights", bytes: 200 << 20, usedAt: later + at });
  await labels(page, [large("older", 1), large("newer", 2)]);
  await tab(page, "Lights").click();
  await expect(button(page, "Read a screenshot")).toBeVisible();
  await send(page, "drop", [screenshot]);
  await expect(lights(page)).toBeVisible();
  const ids = await labels(page);
  expect([ids.length, ids.includes("newer"), ids.includes("older")]).toEqual([3, true, false]);
  await tab(page, "Jigsaw").click();
  await page.reload();
  await expect(page.getByRole("img", { name: "mine.png" })).toBeVisible();
});

test("what was read outlasts its picture", async ({ page }) => {
  await open(page, "lights");
  await send(page, "drop", [screenshot]);
  await expect(lights(page)).toBeVisible();
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("ninefold.files").onsuccess = done)),
  );
  await page.reload();
  await expect(stage(page)).toContainText("no longer has the screenshot");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 4 presses");
});

test("with no storage, pictures work until a reload, and the page says so", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await open(page, "jigsaw");
  await send(page, "drop", [sheet]);
  await expect(page.getByText("This browser won’t store the picture")).toBeVisible();
  await solve(page);
  await expect(stage(page)).toContainText("Rebuilt");
  await page.reload();
  await expect(stage(page)).toContainText("no longer has the picture");
});
