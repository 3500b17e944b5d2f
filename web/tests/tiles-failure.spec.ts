// Tiles and photos that have no solution: what is marked, what is said, and what a tap corrects.

import {
  answer,
  button,
  expect,
  expectAccessible,
  open,
  projectFile,
  settled,
  solve,
  test,
  textBox,
} from "./page";
import { MISTYPED, SMALL, cell, inTray, notice, place } from "./tiles";

test("a mistyped edge is shown on its tile, and a tap corrects it in the user's own text", async ({
  page,
}) => {
  await open(page, "tetravex", MISTYPED);
  await place(page, 1, 0);
  await solve(page);
  await expect(inTray(page, 9)).toHaveAccessibleName(/bottom 2 \(mistyped\?\)/);
  await expectAccessible(page);
  await button(page, /^Tile 9's bottom side is 1, not 2/).click();
  await expect(textBox(page)).toHaveValue(MISTYPED.replace("8520", "8510"));
  await expect(cell(page, 0)).toHaveAccessibleName(/tile 1,/);
  await expect(button(page, "Solve")).toBeFocused();
  await solve(page);
  await expect(notice(page)).toContainText("Solved");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(textBox(page)).toHaveValue(MISTYPED);
});

test("a correction changes only its own case", async ({ page }) => {
  const tiles = (last: string) => `6513 7908 7709 4671 1177 5217 1556 9045 ${last}\n`.replaceAll(" ", "\n");
  await open(page, "tetravex", `3\n${tiles("8520").repeat(3)}`);
  await button(page, "Next case").click();
  await solve(page);
  await button(page, /^Tile 9's bottom side is 1/).click();
  await expect(textBox(page)).toHaveValue(`3\n${tiles("8520")}${tiles("8510")}${tiles("8520")}`);
});

test("sides that are swapped in a table are swapped back", async ({ page }) => {
  const rows = "6513 7908 7709 4671 1177 5217 1556 9045 8510".replace(/\d\B/g, "$&,").replaceAll(" ", "\n");
  const table = `top,right,bottom,left\n${rows}`;
  await open(page, "tetravex", table.replace("4,6,7,1", "4,1,7,6"));
  await solve(page);
  await button(page, /^Tile 4's right and left sides are swapped/).click();
  await expect(textBox(page)).toHaveValue(table);
});

test("a wrong half is corrected in its column", async ({ page }) => {
  const animals = projectFile("puzzles/animals.csv").toString();
  await open(page, "edges", animals.replace("8,fox/head", "8,fox/tail"));
  await inTray(page, 1).click();
  await button(page, "Change edges").click();
  await inTray(page, 8).click();
  await button(page, "fox/head").click();
  await expect(textBox(page)).toHaveValue(animals);
});

test("a color that the text spells in its own way is corrected too", async ({ page }) => {
  await open(page, "edges", "1 2 3 4\n5 6 7 2-\n3- 8 9 10\n7- 11 12 13-");
  await page.getByLabel("Colors are halves").check();
  await settled(page);
  await inTray(page, 4).click();
  await button(page, "Change edges").click();
  await button(page, /^Left edge/).click();
  await button(page, "-3").click();
  await expect(inTray(page, 4)).toHaveAccessibleName(/left -3/);
  await expect(page.getByLabel("Colors are halves")).toBeChecked();
  await expectAccessible(page);
});

test("the edges that can't pair up are marked and counted", async ({ page }) => {
  await open(page, "tetravex", "1000 1000 1000 1010");
  await solve(page);
  await expect(button(page, /top 1 \((marked|mistyped\?)\)/)).toHaveCount(4);
  await page.getByText("Count the outlined edges").click();
  await expect(
    page.getByText("Color 1 is on 4 top edges and 1 bottom edge, so 3 are left over."),
  ).toBeVisible();
});

test("a pin at fault is named and taken out", async ({ page }) => {
  await open(page, "tetravex", SMALL);
  await page.getByLabel("Pinned tiles").fill("1,1=2 2,2=1");
  await solve(page);
  await button(page, "Unpin tile 1").click();
  await expect(page.getByLabel("Pinned tiles")).toHaveValue("1,1=2");
});

test("another order of sides is offered", async ({ page }) => {
  await open(page, "tetravex", "6135 7089 7097 4716 1771 5172 1565 9450 8105");
  await solve(page);
  await button(page, "Try the option --sides tblr").click();
  await solve(page);
  await expect(answer(page)).toHaveText(projectFile("tests/samples/tetravex.ans").toString());
});

test("photos: those at fault are marked; and a picture outlasts a reload", async ({ page }) => {
  await open(page, "photos", "ab\nde\n\neb\nfc\n\nde\ngh\n\nwx\nyz");
  await solve(page);
  await expect(notice(page)).toContainText(/no solution.*can't go anywhere.*photos? .*4/);
  await expect(page.locator(".suspect").last()).toHaveText("4");
  await expectAccessible(page);
  await button(page, "Example").click();
  await solve(page);
  await expect(notice(page)).toContainText("apart from how the whole picture lies");
  await page.reload();
  await expect(notice(page)).toContainText("apart from how the whole picture lies");
  await expect(page.getByRole("img", { name: /9 photos, joined/ })).toBeVisible();
});
