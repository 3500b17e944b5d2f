// The four kinds with moves.

import { lightsText } from "../scripts/boards.js";
import { answer, button, expect, open, settled, solve, stage, test, textBox } from "./page";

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

test("clocks: the next move gives away no other, and a click edits what is shown", async ({ page }) => {
  await open(page, "clocks");
  await button(page, "Next move only").click();
  await expect(stage(page)).toContainText("Make move 4");
  await expect(stage(page)).not.toContainText(/4 moves|of 4|589|4 5 8 9/);
  await button(page, "Next step").click();
  await button(page, "Clock A: 12").click();
  await expect(textBox(page)).toHaveValue("3 9 12\n9 6 6\n9 3 6\n");
  await expect(stage(page)).not.toContainText("Make move");
});

test("lights: a board is set by clicks, and pressing the marked lights clears it", async ({ page }) => {
  await open(page, "lights", "00\n00");
  await button(page, "More columns").click();
  await button(page, "More rows").click();
  await button(page, "Row 2, column 2: off").click();
  await expect(textBox(page)).toHaveValue("0 0 0\n0 1 0\n0 0 0\n");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 5 presses");
  await expect(button(page, /needs 1 press/)).toHaveCount(5);
  await page.getByRole("radio", { name: "Press" }).check();
  for (const [row, column] of [
    [1, 2],
    [2, 1],
    [2, 2],
    [2, 3],
    [3, 2],
  ] as const) {
    await button(page, new RegExp(`^Row ${row}, column ${column}`)).click();
  }
  await expect(textBox(page)).toHaveValue("0 0 0\n0 0 0\n0 0 0\n");
});

test("lights: the options are the rules, and no solution comes with its proof", async ({ page }) => {
  await open(page, "lights", "1 1 0");
  await page.getByLabel("States of a light").fill("3");
  await solve(page);
  await expect(answer(page)).toHaveText("2 0 0");
  await page.getByLabel("A press reaches").fill("row-column");
  await solve(page);
  await expect(stage(page)).toContainText("This puzzle has no solution");
  await expect(stage(page)).toContainText("weighted sum of the cells modulo 3");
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
