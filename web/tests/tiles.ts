// What the tests of tiles share.

import type { Page } from "@playwright/test";

import { button, expect } from "./page";

/** Its one solution is 2 4 / 1 3. */
export const SMALL = "3 5 6 7\n1 2 3 4\n8 0 0 5\n9 9 8 2";
/** The bottom of tile 9 should be 1. */
export const MISTYPED = "# From the box\n6513\n7908\n7709\n4671\n1177\n5217\n1556\n9045\n8520 # last\n";

export const cell = (page: Page, index: number) =>
  page.getByRole("grid", { name: "Board" }).getByRole("button").nth(index);
export const inTray = (page: Page, tile: number) => button(page, new RegExp(`^Tile ${tile},`));
export const onBoard = (page: Page) => button(page, /^Row .*tile/);
export const notice = (page: Page) => page.locator(".outcome .notice");

export async function place(page: Page, tile: number, index: number) {
  await inTray(page, tile).click();
  await cell(page, index).click();
  await expect(cell(page, index)).toHaveAccessibleName(new RegExp(`tile ${tile},`));
}

/** The board as a screen reader has it. */
export const boardOf = (page: Page) =>
  page
    .locator("[data-cell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.replace(/, top.*/, "")));
