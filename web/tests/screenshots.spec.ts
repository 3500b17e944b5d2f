// Screenshots: what was read, its correction, and the answer on the picture.

import type { Page } from "@playwright/test";

import { after, movesTo } from "../src/screenshots/tetravex/moves";
import {
  PHONE,
  button,
  expect,
  expectUsable,
  open,
  projectFile,
  settled,
  solve,
  stage,
  tab,
  test,
  textBox,
} from "./page";
import { lightsScreen, pick, send, tetravexScreen } from "./screens";

const BOARD = "10001/01010/01010/00000/00000";
const TILES = ["6513", "7908", "7709", "4671", "1177", "5217", "1556", "9045", "8510"];
const EMPTY = TILES.map(() => "-");
const sample = { name: "lights.png", mimeType: "image/png", buffer: projectFile("tests/samples/lights.png") };

const lights = (page: Page) => page.getByRole("grid", { name: "Lights on the screenshot" });
const digitsInText = async (page: Page) => (await textBox(page).inputValue()).replace(/\D/g, "");
const expectRead = (page: Page, board: string) =>
  expect.poll(() => digitsInText(page)).toBe(board.replace(/\D/g, ""));

/** Whether the browser can draw the screenshot that the page refers to. */
const expectDrawn = (page: Page) =>
  expect
    .poll(() =>
      page
        .locator(".crop image[href]")
        .first()
        .evaluate((image) =>
          Object.assign(new Image(), { src: image.getAttribute("href") })
            .decode()
            .then(
              () => true,
              () => false,
            ),
        ),
    )
    .toBe(true);

for (const way of ["paste", "drop", "pick"] as const) {
  test(`a screenshot comes by ${way}`, async ({ page }) => {
    await open(page, "lights", "11\n11");
    await (way === "pick" ? pick(page, "Read a screenshot", [sample]) : send(page, way, [sample]));
    await expect(lights(page).getByRole("button", { name: /: on$/ })).toHaveCount(6);
    await expectRead(page, BOARD);
    await expectDrawn(page);
    await button(page, "Undo").click();
    await expect(textBox(page)).toHaveValue("11\n11");
  });
}

test("the picture, a correction and the step outlast a reload, Back and undo", async ({ page }) => {
  await open(page, "lights");
  await send(page, "drop", [await lightsScreen(page, "110/000/001")]);
  await button(page, "Row 2, column 1: off").click();
  await expectRead(page, "110/100/001");
  await solve(page);
  await button(page, "Next step").click();
  await page.reload();
  await tab(page, "Clocks").click();
  await page.goBack();
  await expect(stage(page)).toContainText("Step 2 of");
  await expectDrawn(page);
  await button(page, "Example").click();
  await expect(lights(page)).toBeHidden();
  await page.reload();
  await button(page, "Undo").click();
  await expect(stage(page)).toContainText("Step 2 of");
  await expectDrawn(page);
});

test("off and on are swapped, and more states are given", async ({ page }) => {
  await open(page, "lights");
  await send(page, "drop", [await lightsScreen(page, "110/100/001")]);
  await page.getByText("Misread?").click();
  await button(page, "Swap off and on").click();
  await expectRead(page, "001/011/110");
  await send(page, "drop", [await lightsScreen(page, "012/120/201")]);
  await expect(stage(page)).toContainText("there are 3 looks, and 2 states");
  await expect(button(page, "Solve")).toBeHidden();
  await page.getByLabel("States of a light").fill("3");
  await page.getByLabel("States of the looks").fill("0,2,1");
  await page.getByLabel("Swap off and on").uncheck();
  await button(page, "Read again").click();
  await expectRead(page, "012/120/201");
  await expect(page.getByLabel("States of a light")).toHaveValue("3");
});

test("a damaged or wrong picture gets the command's message, and costs no work", async ({ page }) => {
  await open(page, "tetravex", TILES.join(" "));
  await send(page, "drop", [{ ...sample, name: "half.png", buffer: sample.buffer.subarray(0, 2000) }]);
  await expect(stage(page)).toContainText("half.png: the file is damaged");
  await send(page, "drop", [sample]);
  await expect(stage(page)).toContainText("no TetraVex tiles were found in the picture");
  await page.reload();
  await expect(page.getByRole("img", { name: "Your screenshot" })).toBeVisible();
  await button(page, "Remove it").click();
  await expect(textBox(page)).toHaveValue(TILES.join(" "));
});

test("a screenshot that is given to another kind is a tap from its own", async ({ page }) => {
  await open(page, "clocks");
  await send(page, "paste", [sample]);
  await button(page, "Read it as TetraVex").click();
  await expect(stage(page)).toContainText("no TetraVex tiles");
  await button(page, "Read it as Lights").click();
  await expect(lights(page)).toBeVisible();
  await expectRead(page, BOARD);
});

test("the keyboard alone corrects a digit", async ({ page }) => {
  await open(page, "tetravex");
  await send(page, "drop", [await tetravexScreen(page, [...EMPTY, ...TILES])]);
  await button(page, /^Row 1, column 1: tile 1,/).focus();
  for (const key of ["ArrowRight", "Enter", "Tab", "3"]) await page.keyboard.press(key);
  // The text begins with its number of cases.
  const read = `1 ${TILES.join(" ")}`;
  await expectRead(page, read.replace("7908", "7308"));
  await page.keyboard.press("Escape");
  await expect(button(page, /tile 2, top 7, right 3,/)).toBeFocused();
  await solve(page);
  await expect(stage(page)).toContainText("These tiles have no solution");
  await button(page, "Show why").click();
  await page.getByRole("button", { name: /tile 2.*Correct it/i }).click();
  await expectRead(page, read);
  await settled(page);
  await page.getByRole("radio", { name: "Screenshot" }).check();
  await expect(button(page, /tile 2, top 7, right 9,/)).toBeVisible();
});

test("moves reach the answer from any position, and leave a tile that suits its cell", () => {
  const [answer, faces] = [
    [2, 0, 3, 1],
    ["a", "b", "a", "c"],
  ];
  for (let code = 0; code < 8 ** 4; code++) {
    const start = [0, 3, 6, 9].map((shift) => (code >> shift) & 7);
    if (new Set(start).size < 4) continue;
    const moves = movesTo(answer, faces, start);
    const facesAt = (places: number[]) => answer.map((_, cell) => faces[places.indexOf(cell)]);
    const wanted = answer.map((tile) => faces[tile]);
    expect(facesAt(moves.reduce(after, start))).toEqual(wanted);
    expect(moves.length).toBeLessThanOrEqual(
      facesAt(start).filter((face, cell) => face !== wanted[cell]).length,
    );
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a guessed light is corrected, and the answer is followed on the picture", async ({ page }) => {
    await open(page, "lights");
    await expect(button(page, "Read a screenshot")).toBeInViewport({ ratio: 1 });
    await pick(page, "Read a screenshot", [await lightsScreen(page, BOARD, 6)]);
    await expect(page.getByText("1 cell could only be guessed")).toBeInViewport();
    await expectUsable(page);
    await button(page, "Row 2, column 2: off, a guess").tap();
    await expectRead(page, BOARD);
    await expect(stage(page)).not.toContainText("could only be guessed");
    await button(page, "Solve").tap();
    const presses = lights(page).getByRole("button", { name: /needs 1 press/ });
    await expect(presses).toHaveCount(4);
    await expectUsable(page);
    for (let left = 3; left >= 0; left--) {
      await presses.last().tap();
      await expect(presses).toHaveCount(left);
    }
    await expect(stage(page)).toContainText("The puzzle is solved.");
    await expectRead(page, BOARD);
  });

  test("a light that is to be pressed can be corrected too", async ({ page }) => {
    await open(page, "lights");
    await pick(page, "Read a screenshot", [await lightsScreen(page, "110/100/000")]);
    await expect(lights(page)).toBeVisible();
    await button(page, "Solve").tap();
    await page.getByRole("radio", { name: "Correct" }).tap();
    await button(page, /needs 1 press/).tap();
    await expectRead(page, "010/100/000");
  });

  test("a wide board and a refusal have large targets", async ({ page }) => {
    await open(page, "lights");
    await send(page, "paste", [await lightsScreen(page, "110010011010/000110100001/101001000110")]);
    await expect(lights(page)).toBeVisible();
    await expectUsable(page);
    await send(page, "paste", [await lightsScreen(page, "000/000/000")]);
    await expect(page.getByText("look alike")).toBeInViewport();
    await expectUsable(page);
  });

  test("a guessed digit is corrected, and a game half played is finished", async ({ page }) => {
    await open(page, "tetravex");
    // Tile 1 is in its place, and tile 2 is not.
    const places = ["6513", "7908", ...EMPTY, ...TILES.slice(2).with(2, "x177")];
    await pick(page, "Read a screenshot", [await tetravexScreen(page, places)]);
    await expect(stage(page)).toContainText("1 digit could only be guessed");
    await expectUsable(page);
    await button(page, /tile 5, top . \(a guess\)/).tap();
    await expectUsable(page);
    await page.getByLabel(/^Top/).selectOption("1");
    await button(page, "Done").tap();
    await expect(stage(page)).not.toContainText("could only be guessed");
    await button(page, "Solve").tap();
    await expect(stage(page)).toContainText("Step 1 of 8");
    for (const name of ["Next step", /the next move is from here/, /the next move is to here/])
      await expect(button(page, name)).toBeInViewport({ ratio: 0.9 });
    await expectUsable(page);
    await button(page, /the next move is to here/).tap();
    await page.reload();
    await expect(stage(page)).toContainText("Step 2 of 8");
    await button(page, "Next step").tap();
    const box = await button(page, "Next step").boundingBox();
    for (let tap = 0; tap < 9; tap++) await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
    await expect(stage(page)).toContainText("The puzzle is solved.");
    const board = page.getByRole("grid", { name: "Board on the screenshot" }).getByRole("button");
    const labels = await board.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
    const tiles = labels.map((label) => /tile (\d)/.exec(label)?.[1]).join("");
    expect(["189547236", "189547632"]).toContain(tiles);
  });
});
