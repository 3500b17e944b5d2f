// Searches that never end, and the security policy.

import { lightsText, tilesText } from "../scripts/boards.js";
import { answer, button, expect, open, solve, stage, test, textBox } from "./page";

/** It has 2^64 solutions, and the shortest is not found without weighing them. */
const ENDLESS_LIGHTS = lightsText({ width: 79, height: 79, state: () => 1 });
const ENDLESS_TILES = tilesText({ side: 14, colors: 14, seed: 1 });

test("a long search shows progress, and Stop keeps its best answer as unproven", async ({ page }) => {
  await open(page, "lights", ENDLESS_LIGHTS);
  await solve(page);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(stage(page)).toContainText(/An answer of [\d,]+ moves exists/);
  // The rest of the page is live meanwhile.
  await button(page, "Copy link").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();

  await button(page, "Stop").click();
  await expect(stage(page).locator(".notice")).toHaveText(
    /Stopped.*best answer so far.*a shorter one may exist/,
  );
  await expect(answer(page)).toHaveText(/^[01\s]+$/);
  await expect(button(page, "Solve")).toBeFocused();
});

test("a search that is stopped with no answer claims nothing", async ({ page }) => {
  await open(page, "tetravex", ENDLESS_TILES);
  await solve(page);
  await button(page, "Stop").click();
  await expect(stage(page).locator(".notice")).toHaveText(/Stopped.*nothing is proven/);
});

test("a search ends with its puzzle, and leaves no worker behind", async ({ page }) => {
  await open(page, "tetravex", ENDLESS_TILES);
  await solve(page);
  await expect(button(page, "Stop")).toBeVisible();
  await textBox(page).fill("123");
  await expect(page.getByText("Stop", { exact: true })).toHaveCount(0);
  await textBox(page).fill("1234");
  await solve(page);
  await expect(answer(page)).toHaveText("1");
  await expect.poll(() => page.workers().length).toBe(2);
});

test("the security policy refuses a script that is put into the page", async ({ context }) => {
  const page = await context.newPage();
  await open(page, "clocks");
  const broken = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.head.append(
          Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
        );
      }),
  );
  expect(broken).toBe("script-src-elem");
  await expect(page).not.toHaveTitle("ran");
});
