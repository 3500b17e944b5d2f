// Bad input, files, and text that looks like markup.

import { IN_FIREFOX, answer, button, expect, open, solve, stage, test, textBox } from "./page";

const MARKUP = "<img/src=x/onerror=alert(1)>";

test("an error is shown beside the text, with its place, until it is mended", async ({ page }) => {
  await open(page, "tetravex", "6513\n7908\n77o9\n4671");
  await expect(textBox(page)).toHaveAttribute("aria-invalid", "true");
  await expect(textBox(page)).toHaveAccessibleDescription(/77o9 is not a tile.*top, right, bottom, left/);
  await expect(page.locator(".excerpt")).toHaveText("77o9\n^^^^");
  await button(page, "Go to line 3, column 1").click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("7709");
  await expect(textBox(page)).toHaveValue("6513\n7908\n7709\n4671");
  await expect(textBox(page)).toHaveAttribute("aria-invalid", "false");
});

test("a bad option is named, and the board of the last good text can't be solved", async ({ page }) => {
  await open(page, "lights");
  await page.getByLabel("States of a light").fill("many");
  await expect(textBox(page)).toHaveAccessibleDescription(/--states can't be many: .* from 2 to 128/);
  await expect(page.locator("[inert]").getByText("Solve", { exact: true })).toHaveCount(1);
  await button(page, "Example").click();
  await solve(page);
  await expect(stage(page)).toContainText("Solved in 5 presses");
});

test("a reader's note is shown", async ({ page }) => {
  await open(page, "clocks", "3 3 3\n3 3 3\n3 3 3");
  await expect(textBox(page)).toHaveAccessibleDescription(/Note.*--quarters/);
});

test(
  "a file is opened in UTF-16, and refused if it is no text or too large",
  IN_FIREFOX,
  async ({ page }) => {
    await open(page, "clocks", "");
    const choose = (name: string, buffer: Buffer) =>
      page.locator(".text-panel [type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
    await choose("wide.txt", Buffer.from("\ufeff9 9 12\r\n6 6 6\r\n6 3 6\r\n", "utf16le"));
    await expect(textBox(page)).toHaveValue("9 9 12\n6 6 6\n6 3 6\n");
    await choose("zeros.bin", Buffer.alloc(100));
    await expect(textBox(page)).toHaveAccessibleDescription(/zeros.bin: this is not a text file/);
    await choose("huge.txt", Buffer.alloc(2 << 20, "3"));
    await expect(textBox(page)).toHaveAccessibleDescription(/huge.txt: .* limit of 1 MiB/);
    await solve(page);
    await expect(answer(page)).toHaveText("4 5 8 9");
  },
);

test("markup stays text in errors, names and answers", async ({ page }) => {
  await open(page, "clocks", `9 9 12\n6 ${MARKUP.replaceAll("/", "")} 6\n6 3 6`);
  await expect(page.locator(".excerpt")).toContainText("<imgsrc=x");
  await open(page, "dials", `dials = ["${MARKUP}"]\npositions = 2\nstart = [1]\n[moves]\n"${MARKUP}" = [1]`);
  await solve(page);
  await expect(stage(page)).toContainText(`Make the move “${MARKUP}”`);
  await expect(page.getByRole("columnheader").last()).toHaveText(MARKUP);
  await expect(answer(page)).toHaveText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
  await open(page, "edges", "1 1\n<i>slanted,b,c,d");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("<i>slanted");
});

test("a file's name stays text", async ({ page }) => {
  await open(page, "jigsaw");
  const name = "<img src=x onerror=alert(1)>.png";
  await page
    .locator("[type=file][multiple]")
    .setInputFiles({ name, mimeType: "image/png", buffer: Buffer.from("?") });
  await solve(page);
  await expect(stage(page)).toContainText(`${name}: this is not a picture`);
  await expect(page.locator("img")).toHaveCount(0);
});
