// The four kinds with moves.

import type { Page } from "@playwright/test";

import { lightsText } from "../scripts/boards.js";
import { answer, button, expect, open, paste, settled, solve, stage, test, textBox } from "./page";

const light = (page: Page, row: number, column: number) =>
  button(page, new RegExp(`^Row ${row}, column ${column}:`));
const tool = (page: Page, name: string) => page.getByRole("radio", { name });

test("clocks: the example is solved, and its steps set every clock", async ({ page }) => {
  await open(page, "clocks");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 4 moves");
  await expect(answer(page)).toHaveText("4 5 8 9");
  await expect(stage(page)).toContainText("Make move 4 (clocks A, D, G).");
  await expect(button(page, /turned by the next step/)).toHaveText(["A 9", "D 6", "G 6"]);
  for (let step = 0; step < 4; step++) await button(page, "Next step").click();
  await expect(stage(page)).toContainText("The puzzle is solved.");
  await expect(button(page, /^Clock .: 12$/)).toHaveCount(9);
});

test("clocks: quick clicks all count, and only in the case that is shown", async ({ page }) => {
  await open(page, "clocks", "0 0 0 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 0");
  await button(page, "Next case").click();
  await expect(button(page, "Clock I: 12")).toBeVisible();
  await button(page, "Clock A: 12").evaluate((clock: HTMLElement) => {
    for (let click = 0; click < 3; click++) clock.click();
  });
  await expect(textBox(page)).toHaveValue("12 12 12\n12 12 12\n12 12 3\n\n9 12 12\n12 12 12\n12 12 12\n");
});

test("clocks: the next move gives away no other, and the board can be edited from there", async ({
  page,
}) => {
  await open(page, "clocks");
  await button(page, "Next move only").click();
  await expect(stage(page)).toContainText("Make move 4");
  await expect(stage(page)).not.toContainText(/4 moves|of 4|589|4 5 8 9/);
  await button(page, "Next step").click();
  await button(page, "Clock A: 12").click();
  await expect(stage(page)).toContainText("not a step of the answer");
  await expect(textBox(page)).toHaveValue(/^9 9 12\n/);
  await button(page, "Edit from here").click();
  await button(page, "Clock A: 12").click();
  await expect(textBox(page)).toHaveValue("3 9 12\n9 6 6\n9 3 6\n");
  await expect(stage(page)).not.toContainText("Make move");
});

test("lights: a board is set by clicks, and pressing the marked lights clears it", async ({ page }) => {
  await open(page, "lights", "00\n00");
  await button(page, "More columns").click();
  await button(page, "More rows").click();
  await settled(page);
  await button(page, "Row 2, column 2: off").click();
  await expect(textBox(page)).toHaveValue("0 0 0\n0 1 0\n0 0 0\n");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 5 presses");
  await expect(button(page, /needs 1 press/)).toHaveCount(5);
  const cross = [
    [1, 2],
    [3, 2],
    [2, 1],
    [2, 2],
    [2, 3],
  ] as const;
  for (const [made, [row, column]] of cross.entries()) {
    await expect(stage(page)).toContainText(`Step ${made + 1} of 5`);
    await light(page, row, column).click();
  }
  await expect(stage(page)).toContainText("The puzzle is solved.");
  await expect(button(page, /^Row .*: off$/)).toHaveCount(9);
  await expect(textBox(page)).toHaveValue("0 0 0\n0 1 0\n0 0 0\n");
});

test("lights: a press plays the game, after a reload too", async ({ page }) => {
  await open(page, "lights", "000\n000");
  await tool(page, "Press").check();
  await page.reload();
  await light(page, 1, 1).click();
  await expect(textBox(page)).toHaveValue("1 1 0\n1 0 0\n");
});

test("lights: holes, locks, a goal and a stencil are made by tapping", async ({ page }) => {
  await open(page, "lights", "100\n000");
  for (const [name, row, column] of [
    ["Holes", 2, 3],
    ["Locks", 1, 1],
    ["Goal", 1, 3],
  ] as const) {
    await tool(page, name).check();
    await light(page, row, column).click();
  }
  await expect(light(page, 1, 3)).toHaveAccessibleName("Row 1, column 3: goal on");
  await tool(page, "Stencil").check();
  await button(page, "Row 3, column 4 of the stencil: 1").click();
  await expect(page.getByLabel("A press reaches")).toHaveValue("010/110/010");
  await expect(page.getByLabel("Locked cells")).toHaveValue("1,1");
  await expect(page.getByLabel("Goal --goal")).toHaveValue("001/00?");
  await expect(textBox(page)).toHaveValue("1 0 0\n0 0 _\n");
  // Another board has the same stencil, but not the locks and goals of these cells.
  await paste(page, "11");
  await solve(page);
  await expect(answer(page)).toHaveText("0 1");
});

test("lights: a board of hexagons is built, and the arrow keys cross its rows", async ({ page }) => {
  await open(page, "lights", "000\n000\n000");
  await tool(page, "Hexagons").click();
  await expect(textBox(page)).toHaveValue(" 0 0\n0 0 0\n 0 0\n");
  await settled(page);
  await tool(page, "Press").check();
  await light(page, 1, 2).focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(textBox(page)).toHaveValue(" 1 1\n1 1 1\n 1 1\n");
  await solve(page);
  await expect(stage(page)).toContainText("Press row 2, column 2.");
});

test("lights: no solution marks lights that every press changes an even number of", async ({ page }) => {
  await open(page, "lights", "10000\n00000\n00000\n00000\n00000");
  await solve(page);
  await expect(stage(page)).toContainText(
    /Of the \d+ marked lights, 1 is on.*stays odd, but the goal needs 0/,
  );
  await expect(page.getByText("weighted sum")).toBeHidden();
  const marked = await button(page, /^Row/).evaluateAll((all) =>
    all.map((each) => each.ariaLabel?.endsWith("marked")),
  );
  expect(marked[0]).toBe(true);
  for (let pressed = 0; pressed < 25; pressed++) {
    const distance = (cell: number) =>
      Math.abs((cell % 5) - (pressed % 5)) + Math.abs(Math.floor(cell / 5) - Math.floor(pressed / 5));
    expect(marked.filter((isMarked, cell) => isMarked && distance(cell) <= 1).length % 2).toBe(0);
  }
});

for (const [rules, moves, sentence, marked] of [
  ["start = [0, 1]", "a = [1]", "No move changes the marked dial, and the goal needs it changed.", 1],
  [
    "start = [0, 1]",
    "a = [1, 2]",
    /marked \+ and subtract those marked −: that makes −?1\..*multiple of 3, so it can never be 0/,
    2,
  ],
  [
    "start = [0, 1]\ngoal = 'equal'",
    "a = [1, 2]",
    /multiple of 3, so it can never be one, as it would be with all/,
    2,
  ],
  ["start = [1, 0]\nuses = 1", "a = [1]", "uses some move more than 1 time, which is the limit", 0],
] as const) {
  test(`dials: no solution is explained for ${rules} and ${moves}`, async ({ page }) => {
    await open(page, "dials", `positions = 3\n${rules}\n[moves]\n${moves}`);
    await solve(page);
    await expect(stage(page)).toContainText(sentence);
    await expect(button(page, /, marked/)).toHaveCount(marked);
  });
}

test("all cases of a file are solved, and their answers copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "dials", "[#] (0)\n[#.] (0,1)\n[##] (0) (1)");
  await button(page, "Solve all cases").click();
  await expect(stage(page)).toContainText("2 of 3 cases solved");
  await expect(stage(page)).toContainText("No solution: case 2.");
  await button(page, "Next case").click();
  await page.reload();
  await button(page, "Copy all answers").click();
  await expect(stage(page)).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1\nno solution\n1 2");
});

test("a new puzzle is made by the options of `generate`", async ({ page }) => {
  await open(page, "lights");
  await page.getByText("What a new puzzle is like").click();
  for (const [flag, value] of Object.entries({ size: "4x3", states: "3", moves: "2", seed: "1" }))
    await stage(page).getByLabel(`--${flag}`).fill(value);
  await button(page, "New puzzle").click();
  await expect(button(page, /^Row/)).toHaveCount(12);
  await expect(page.getByLabel("States of a light")).toHaveValue("3");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 2 presses");
});

test("lights: the options are the rules, and no solution comes with its proof", async ({ page }) => {
  await open(page, "lights", "1 1 0");
  await page.getByLabel("States of a light").fill("3");
  await solve(page);
  await expect(answer(page)).toHaveText("2 0 0");
  await page.getByLabel("A press reaches").fill("row-column");
  await solve(page);
  await expect(stage(page)).toContainText("This puzzle has no solution");
  await page.getByText("The algebra").click();
  await expect(page.getByText("weighted sum of the cells modulo 3")).toBeVisible();
});

test("lights: a click keeps the wiring of a game ID", async ({ page }) => {
  await open(page, "lights", "2x2:edb7,f");
  await button(page, "Row 1, column 1: dark").click();
  await expect(textBox(page)).toHaveValue("2x2:edb7,7\n");
});

test("lights: a board too large to draw is solved as text", async ({ page }) => {
  await open(page, "lights", lightsText({ width: 60, height: 1, state: (cell) => Number(cell < 2) }));
  await expect(stage(page)).toContainText("too large to draw");
  await solve(page);
  await expect(answer(page)).toBeVisible();
  await expect(answer(page)).toHaveText(`1${" 0".repeat(59)}`);
});

test("dials: a puzzle is built by clicks, and keeps its names", async ({ page }) => {
  await open(page, "dials", 'dials = ["owl"]\npositions = 3\nstart = [0]\n[moves]\npull = ["owl"]');
  await button(page, "More dials").click();
  await button(page, "More moves").click();
  await button(page, "move-2 leaves dial-2").click();
  await button(page, "move-2 turns dial-2 by +1").click();
  await button(page, "owl: 0").click();
  await button(page, "dial-2: 0").click();
  await expect(textBox(page)).toHaveValue(/start = \[1, 1\][^]*pull = \["owl"\]\nmove-2 = \{ dial-2 = 2 \}/);
  await solve(page);
  await expect(answer(page)).toHaveText("pull pull move-2");
  await expect(stage(page)).toContainText("Make the move “pull” twice.");
});

test("rubiks-clock: a scramble is undone, turning the puzzle over on the way", async ({ page }) => {
  await open(page, "rubiks-clock", "UR2+ DL2+ y2 ALL5-");
  await solve(page);
  await expect(answer(page)).toHaveText("ALL5+ y2 UR2- DL2-");
  await expect(stage(page)).toContainText("Solved in 3 moves");
  for (const words of [
    /all the pins.* 5 hours clockwise/,
    /Turn the puzzle over/,
    /upper right pin/,
    /lower left pin/,
  ]) {
    await expect(stage(page)).toContainText(words);
    await button(page, "Next step").click();
  }
  await expect(button(page, /^Dial at .*: 12$/)).toHaveCount(18);
});

test("rubiks-clock: a click aims a hand, and a corner moves the one behind it", async ({ page }) => {
  await open(page, "rubiks-clock");
  await button(page, "Clear").click();
  await expect(button(page, /^Dial at .*: 12$/)).toHaveCount(18);
  await settled(page);
  const corner = page.getByRole("grid", { name: "Turned over" }).getByRole("button").first();
  const { width } = (await corner.boundingBox()) ?? { width: 0 };
  await corner.click({ position: { x: 0.85 * width, y: 0.5 * width } });
  await expect(corner).toHaveAccessibleName("Dial at row 1, column 1: 3");
  await expect(textBox(page)).toHaveValue(/^0 0 9( 0){11}\n$/);
});
