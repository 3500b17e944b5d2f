// What the user does while the page starts is not lost.

import type { Page } from "@playwright/test";

import { RELEASED_LINK, expect, open, test, textBox } from "./page";

/** Runs `act` in each page from now on, once it is drawn and before it is painted. */
const atFirstSight = (page: Page, act: () => void) =>
  page.addInitScript(`
    new MutationObserver((_, observer) => {
      if (!document.querySelector("nav")) return;
      observer.disconnect();
      (${act.toString()})();
    }).observe(document, { childList: true, subtree: true });
  `);

/** Holds back the files that match, until the function that it returns is called. */
async function holdBack(page: Page, files: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test("a tab is followed from the first moment", async ({ page }) => {
  await atFirstSight(page, () => document.querySelector<HTMLElement>('nav [href="#photos"]')?.click());
  await page.goto("#lights");
  await expect(page).toHaveTitle("Photos · Ninefold");
});

test("the keys undo from the first moment", async ({ page }) => {
  await open(page, "clocks", "3 6 9 / 3 6 9 / 3 6 9");
  await atFirstSight(page, () => dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true })));
  await page.reload();
  await expect(textBox(page)).toHaveValue(/^9 9 12/);
});

test("a file is taken from the first moment", async ({ page }) => {
  await atFirstSight(page, () => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["101"], "mine.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.goto("#lights");
  await expect(textBox(page)).toHaveValue("101");
});

test("an address that is entered while a link is read is followed", async ({ page }) => {
  const release = await holdBack(page, "**/*.wasm");
  await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(`#${RELEASED_LINK}`)]);
  await page.goto("#photos");
  release();
  await expect(page).toHaveTitle("Photos · Ninefold");
});

test("a link is opened if it is reloaded before the page has started", async ({ page }) => {
  await open(page, "lights", "101");
  await page.goto("about:blank");
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto(`./#${RELEASED_LINK}`);
  await page.unrouteAll();
  await page.reload();
  await expect(textBox(page)).toHaveValue("9 9 12\n6 6 6\n6 3 6");
});
