// Tiles at 360 pixels, by touch; and entering a puzzle edge by edge.

import type { Locator, Page } from "@playwright/test";

import { tilesText } from "../scripts/boards.js";
import { button, expect, expectUsable, open, projectFile, settled, test, textBox } from "./page";
import { MISTYPED, SMALL, boardOf, cell, inTray, notice } from "./tiles";

async function swipeUp(page: Page, from: Locator) {
  await from.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await from.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const session = await page.context().newCDPSession(page);
  const at = (share: number) => [{ x: x + width / 2, y: y + height / 2 - share * height }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("taps play a game, and a finger that moves over the board only scrolls", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  for (const [index, tile] of [2, 4, 1, 3].entries()) {
    await inTray(page, tile).tap();
    await cell(page, index).tap();
  }
  await expect(notice(page)).toContainText("You solved it");
  const board = await boardOf(page);
  for (const isChosen of [false, true]) {
    if (isChosen) await cell(page, 2).tap();
    await page.evaluate(() => scrollTo(0, 100));
    await swipeUp(page, cell(page, 2));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(120);
    expect(await boardOf(page)).toEqual(board);
  }
});

for (const kind of ["tetravex", "edges"]) {
  test(`${kind}: nothing covers the board, and it comes into view with its answer`, async ({ page }) => {
    await open(page, kind);
    await expect(page.getByRole("group", { name: "The chosen tile" })).not.toBeInViewport();
    await button(page, "Solve").tap();
    await expect(notice(page)).toContainText("only solution");
    for (const part of [cell(page, 0), cell(page, 8), notice(page)])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  });
}

test("a failure comes into view, and its correction is a tap away", async ({ page }) => {
  await open(page, "tetravex", MISTYPED);
  await button(page, "Solve").tap();
  await expect(page.getByText("This puzzle has no solution")).toBeInViewport();
  await expectUsable(page);
  await button(page, /^Tile 9's bottom side/).tap();
  await expect(textBox(page)).toHaveValue(/8510/);
  await settled(page);
  await inTray(page, 9).tap();
  await button(page, "Change edges").tap();
  await expect(button(page, "9")).toBeInViewport();
  await expectUsable(page);
  await button(page, "3").tap();
  await expect(textBox(page)).toHaveValue(/3510/);
});

test("a wide board scrolls rather than shrinks, and can be seen whole", async ({ page }) => {
  await open(page, "tetravex", tilesText({ side: 8, colors: 20, seed: 1 }));
  await expectUsable(page);
  await inTray(page, 64).tap();
  await cell(page, 7).tap();
  await expect(cell(page, 7)).toHaveAccessibleName(/tile 64,/);
  await button(page, "Show the whole board").tap();
  await cell(page, 0).scrollIntoViewIfNeeded();
  for (const index of [0, 7]) await expect(cell(page, index)).toBeInViewport({ ratio: 0.99 });
});

test("heads and tails are entered by taps, and a reload on the way loses none", async ({ page }) => {
  const lines = projectFile("puzzles/animals.csv").toString().trim().split("\n").slice(2);
  const edges = lines.map((line) => line.split(",").slice(1));
  await open(page, "edges");
  await button(page, "Enter your own tiles").tap();
  await expect(button(page, "1/head")).toBeInViewport();
  for (const [index, name] of ["Hare", "frog", "fox", "fox"].entries()) {
    await page.getByLabel(`Name of picture ${index + 1}`).fill(name);
  }
  await expect(page.getByText("Two pictures are called “fox”")).toBeVisible();
  await page.getByLabel("Name of picture 4").fill("owl");
  await button(page, "owl/tail").tap();
  await button(page, "Erase").tap();
  for (const [index, edge] of edges.flat().entries()) {
    if (index === 18) await page.reload();
    await button(page, edge).tap();
  }
  await expectUsable(page);
  await button(page, "Use these tiles").tap();
  await expect(textBox(page)).toHaveValue(`3 3\n${edges.join("\n")}\n`);
  await button(page, "Solve").tap();
  await expect(notice(page)).toContainText("This is the only solution");
});

test("a board that is not square is entered by keys, and an edge is put right", async ({ page }) => {
  await open(page, "tetravex");
  await button(page, "Enter your own tiles").press("Enter");
  await button(page, "Fewer tiles down").press("Enter");
  await expect(button(page, /^Tile \d+,/)).toHaveCount(6);
  await page.keyboard.type("65137908770946711177");
  await expect(button(page, "Use these tiles")).toBeDisabled();
  await page.keyboard.type("5217");
  await inTray(page, 2).press("Enter");
  await button(page, /^Bottom edge/).press("Enter");
  await page.keyboard.type("4");
  await button(page, "Use these tiles").press("Enter");
  await expect(textBox(page)).toHaveValue("3 2\n6 5 1 3\n7 9 4 8\n7 7 0 9\n4 6 7 1\n1 1 7 7\n5 2 1 7\n");
  await expect(cell(page, 5)).toHaveAccessibleName("Row 2, column 3: empty");
  await expect(button(page, "Enter your own tiles")).toBeFocused();
});

test("a framed puzzle is entered with its frame, and Cancel is undone", async ({ page }) => {
  await open(page, "edges");
  await button(page, "Enter your own tiles").tap();
  await page.getByRole("combobox", { name: "Edges" }).selectOption("framed");
  for (const name of ["Fewer tiles across", "Fewer tiles down"]) await button(page, name).tap();
  for (const digit of "0120023003400410") await button(page, digit).tap();
  await button(page, "Cancel").tap();
  await button(page, "Undo").tap();
  await button(page, "Use these tiles").tap();
  await expect(page.getByLabel("Color of the rim")).toHaveValue("0");
  await button(page, "Solve").tap();
  await expect(notice(page)).toContainText("Solved");
});
