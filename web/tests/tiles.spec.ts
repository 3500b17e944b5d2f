// TetraVex and edges: solving, playing and hints.

import { tilesText } from "../scripts/boards.js";
import { IN_FIREFOX, answer, button, expect, open, projectFile, solve, stage, test, textBox } from "./page";
import { MISTYPED, SMALL, boardOf, cell, inTray, notice, onBoard, place } from "./tiles";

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
    await expect(onBoard(page)).toHaveCount(placed);
  }
  await expect(notice(page)).toHaveText(/The board is complete.*with 8 hints/);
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
      await expect(onBoard(page)).toHaveCount(placed);
    }
    await expect(notice(page)).toContainText("The board is complete");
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

test("tiles are dragged on, swapped and dragged off", IN_FIREFOX, async ({ page }) => {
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

test("the board is busy until the engine has looked for clashes", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await place(page, 4, 0);
  await expect(page.locator("[aria-busy=true]").getByRole("grid", { name: "Board" })).toBeVisible();
});

test("the keyboard alone plays a puzzle to its end", IN_FIREFOX, async ({ page }) => {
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

test("a hint takes back one early tile rather than the many after it", async ({ page }) => {
  await open(page, "edges");
  await solve(page);
  await expect(notice(page)).toContainText("only solution");
  await cell(page, 4).press("r");
  // Each of the others is laid anew, so that the wrong one is the oldest.
  for (const index of [0, 1, 2, 3, 5, 6, 7, 8]) for (const key of "rrrr") await cell(page, index).press(key);
  await button(page, "Hint").click();
  await expect(notice(page)).toContainText(/Take back tile \d(?!\d|,)/);
  await button(page, "Put back in the tray").click();
  await expect(cell(page, 4)).toHaveAccessibleName("Row 2, column 2: empty");
  await expect(onBoard(page)).toHaveCount(8);
});

test("the solver's board is not the player's, even after a tile is put back", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  await solve(page);
  await expect(notice(page)).toContainText("only solution");
  await cell(page, 0).press("Delete");
  await place(page, 2, 0);
  await expect(notice(page)).toHaveText(/The board is complete.*from the solver’s board/);
  await button(page, "Start over").click();
  for (const [index, tile] of [2, 4, 1, 3].entries()) await place(page, tile, index);
  await expect(notice(page)).toContainText("You solved it");
});

test("quick clicks on Hint each lay a tile", async ({ page }) => {
  await open(page, "tetravex");
  await button(page, "Hint").evaluate((hint: HTMLElement) => [1, 2, 3, 4, 5].forEach(() => hint.click()));
  await expect(onBoard(page)).toHaveCount(5);
});

test("a game outlasts a reload, another tab and Back; Solve, Start over and New puzzle are undone", async ({
  page,
}) => {
  await open(page, "tetravex", SMALL);
  await place(page, 2, 0);
  await place(page, 3, 1);
  const game = await boardOf(page);
  const expectGame = () => expect.poll(() => boardOf(page)).toEqual(game);
  await page.reload();
  await expectGame();
  await page.getByRole("link", { name: "Edges" }).click();
  await expect(inTray(page, 9)).toBeVisible();
  await page.goBack();
  await expectGame();
  for (const name of ["Solve", "Start over", "New puzzle"]) {
    await button(page, name).click();
    await expect.poll(() => boardOf(page)).not.toEqual(game);
    await button(page, "Undo").click();
    await expectGame();
  }
  await button(page, "Undo").click();
  await expect(onBoard(page)).toHaveCount(1);
});

test("a pin keeps the game, is undone, and goes with its text", async ({ page }) => {
  const pins = page.getByLabel("Pinned tiles");
  await open(page, "edges");
  await inTray(page, 5).press("r");
  await place(page, 5, 1);
  await place(page, 2, 8);
  await cell(page, 1).click();
  await button(page, "Pin").click();
  await expect(pins).toHaveValue("1,2=5/1");
  await expect(cell(page, 1)).toHaveAccessibleName(/tile 5,.*pinned/);
  await cell(page, 1).click();
  await button(page, "Unpin").click();
  await expect(pins).toHaveValue("");
  await expect(onBoard(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(pins).toHaveValue("1,2=5/1");
  await textBox(page).fill(SMALL);
  await expect(pins).toHaveValue("");
  await expect(onBoard(page)).toHaveCount(0);
});

test("a long search shows the time left", async ({ page }) => {
  await open(page, "tetravex", tilesText({ side: 11, colors: 11, seed: 1 }));
  await solve(page);
  // The search first plans, which on a busy machine takes longer than an assertion usually waits.
  await expect(stage(page)).toContainText(/about .* left/, { timeout: 0 });
});

test("the best board of a mistyped puzzle is proven, and its mismatch marked", async ({ page }) => {
  await open(page, "tetravex", MISTYPED);
  await button(page, "Best board").click();
  await expect(notice(page)).toContainText("At best, 11 of 12 edges match");
  await expect(button(page, /no match/)).toHaveCount(2);
});

test(
  "the best board is seen as it improves; Stop and a reload keep it, and the search goes on from it",
  IN_FIREFOX,
  async ({ page }) => {
    const matched = async () => Number(/(\d+) of 364/.exec(await notice(page).innerText())?.[1]);
    const mismatches = () =>
      page
        .locator(".clash")
        .count()
        .then((marks) => marks / 2);
    await open(page, "tetravex", tilesText({ side: 14, colors: 14, seed: 1 }));
    await button(page, "Best board").click();
    await expect(page.locator("[data-cell] .tile")).toHaveCount(196);
    await expect(stage(page)).toContainText(/matches 3\d\d of 364/);
    await expect(notice(page)).toHaveCount(0);
    await button(page, "Stop").click();
    await expect(notice(page)).toHaveText(/Stopped: \d+ of 364 edges match.*unproven/);
    const [first, board] = [await matched(), await boardOf(page)];
    await expect.poll(mismatches).toBe(364 - first);

    await page.reload();
    await expect.poll(() => boardOf(page)).toEqual(board);
    await button(page, "Go on from this board").click();
    await button(page, "Stop").click();
    expect(await matched()).toBeGreaterThanOrEqual(first);
    await solve(page);
    await button(page, "Stop").click();
    await expect(notice(page)).toHaveText(/Stopped.*nothing is proven/);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await expect(page.locator("[data-cell] .tile")).toHaveCount(0);
  },
);
