// TetraVex and edges: solving, playing and hints.

import type { Locator, Page } from "@playwright/test";

import { answer, button, expect, open, projectFile, solve, stage, test, textBox } from "./page";

/** Its one solution is 2 4 / 1 3. */
const SMALL = "3 5 6 7\n1 2 3 4\n8 0 0 5\n9 9 8 2";

const cell = (page: Page, index: number) =>
  page.getByRole("grid", { name: "Board" }).getByRole("button").nth(index);
const inTray = (page: Page, tile: number) => button(page, new RegExp(`^Tile ${tile},`));

async function place(page: Page, tile: number, index: number) {
  await inTray(page, tile).click();
  await cell(page, index).click();
  await expect(cell(page, index)).toHaveAccessibleName(new RegExp(`tile ${tile},`));
}

async function center(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

test("tetravex: the contest's sample has its answer", async ({ page }) => {
  await open(page, "tetravex", projectFile("tests/samples/tetravex.in").toString());
  await solve(page);
  await expect(answer(page)).toHaveText(projectFile("tests/samples/tetravex.ans").toString());
  await expect(cell(page, 1)).toHaveAccessibleName(/^Row 1, column 2: tile 8,/);
  await expect(stage(page)).toContainText("This is the only solution.");
});

test("tetravex: a mistyped puzzle has no solution, and no hint", async ({ page }) => {
  await open(page, "tetravex", "1234 5678 1234 5678");
  await button(page, "Hint").click();
  await expect(stage(page)).toContainText("This puzzle has no solution");
});

test("edges: several solutions are told from one, and counted", async ({ page }) => {
  await open(page, "edges");
  await solve(page);
  await expect(stage(page)).toContainText("This is the only solution");
  await textBox(page).fill(projectFile("puzzles/macmahon.txt").toString());
  await page.getByLabel("Color of the rim").fill("0");
  await solve(page);
  await expect(stage(page)).toContainText("There is more than one solution");
  await button(page, "Count them all").click();
  await expect(stage(page)).toContainText("There are 53,312 different solutions");
});

test("a hint keeps the tiles that are right, and names those that are not", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  await place(page, 2, 0);
  await place(page, 3, 1);
  await expect(cell(page, 0)).toHaveAccessibleName(/right 2 \(no match\)/);
  await button(page, "Hint").click();
  await expect(stage(page)).toContainText("Take back tile 3");
  await button(page, "Put back in the tray").click();
  await button(page, "Hint").click();
  await expect(stage(page)).toContainText("Tile 4 goes at row 1, column 2");
  await expect(cell(page, 0)).toHaveAccessibleName(/tile 2, top 1, right 2, bottom/);
});

test("hints finish the solution that the player began, not the solver's own", async ({ page }) => {
  await open(page, "edges");
  // Tile 2 is at the top left of the answer, so this is that board turned by a half.
  await inTray(page, 2).press("r");
  await place(page, 2, 8);
  for (let placed = 2; placed <= 9; placed++) {
    await button(page, "Hint").click();
    await expect(button(page, /^Row .*tile/)).toHaveCount(placed);
  }
  await expect(stage(page)).toContainText("You solved it");
  await expect(cell(page, 8)).toHaveAccessibleName(/tile 2,/);
});

for (const [kind, style] of [
  ["tetravex"],
  ["edges", "head-and-tail"],
  ["edges", "framed"],
  ["edges", "plain"],
] as const) {
  test(`${kind}: a new ${style ?? "square"} puzzle has one solution, which hints lead to`, async ({
    page,
  }) => {
    await open(page, kind);
    await button(page, "More tiles across").click();
    if (style) await page.getByRole("combobox", { name: "Edges" }).selectOption(style);
    await button(page, "New puzzle").click();
    await expect(button(page, /^Tile \d+,/)).toHaveCount(16);
    for (let placed = 1; placed <= 16; placed++) {
      await button(page, "Hint").click();
      await expect(button(page, /^Row .*tile/)).toHaveCount(placed);
    }
    await expect(stage(page)).toContainText("You solved it");
    await solve(page);
    await expect(stage(page)).toContainText("This is the only solution");
  });
}

test("a pinned tile starts on the board and stays there", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  await page.getByLabel("Pinned tiles").fill("2,2=3");
  await expect(cell(page, 3)).toHaveAccessibleName(/tile 3,.*pinned/);
  await inTray(page, 1).dragTo(cell(page, 3));
  await cell(page, 3).press("Delete");
  await place(page, 2, 0);
  await expect(cell(page, 3)).toHaveAccessibleName(/tile 3,.*pinned/);
});

test("tiles are dragged on, swapped and dragged off", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  for (const [index, tile] of [4, 2, 1, 3].entries()) await inTray(page, tile).dragTo(cell(page, index));
  await expect(cell(page, 0)).toHaveAccessibleName(/tile 4,.*no match/);
  await expect(stage(page)).not.toContainText("You solved it");
  await cell(page, 0).dragTo(cell(page, 1));
  await expect(stage(page)).toContainText("You solved it");
  await cell(page, 2).dragTo(page.getByRole("grid", { name: "Tray" }));
  await expect(cell(page, 2)).toHaveAccessibleName("Row 2, column 1: empty");
  await cell(page, 0).press("Delete");
  await expect(inTray(page, 2)).toBeVisible();
});

test("the keyboard alone plays a puzzle to its end", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  for (let tabs = 0; tabs < 20 && (await inTray(page, 1).and(page.locator(":focus")).count()) === 0; tabs++) {
    await press("Tab");
  }
  await press("Enter ArrowDown Enter");
  await expect(cell(page, 2)).toHaveAccessibleName(/tile 1,/);
  await press("Tab ArrowRight Enter Enter");
  await press("Tab ArrowDown Space Space");
  await press("Tab Home Enter Enter");
  await expect(stage(page)).toContainText("You solved it");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true });

  test("a finger drags a tile", async ({ page }) => {
    await open(page, "tetravex", SMALL);
    await inTray(page, 2).scrollIntoViewIfNeeded();
    const [from, to] = [await center(inTray(page, 2)), await center(cell(page, 2))];
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(cell(page, 2)).toHaveAccessibleName(/tile 2,/);
  });
});
