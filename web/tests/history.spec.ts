// Nothing that the user does loses their work.

import type { Page } from "@playwright/test";

import {
  RELEASED_LINK,
  answer,
  button,
  expect,
  open,
  paste,
  settled,
  solve,
  stage,
  tab,
  test,
  textBox,
} from "./page";

const undo = (page: Page) => button(page, "Undo").click();
const FILE = { name: "other.txt", mimeType: "text/plain", buffer: Buffer.from("1 1\n1 1") };
const DIALS = "# mine\npositions = 4\nstart = [3, 1]\n[moves]\na = [1]\nb = [2]";

for (const [name, kind, text, destroy] of [
  ["Example", "lights", "1 0\n0 0", (page) => button(page, "Example").click()],
  ["New puzzle", "clocks", "3 6 9 / 3 6 9 / 3 6 9", (page) => button(page, "New puzzle").click()],
  ["Open file", "lights", "1 0\n0 0", (page) => page.locator(".text-panel [type=file]").setInputFiles(FILE)],
  ["a control of the dials", "dials", DIALS, (page) => button(page, "Fewer dials").click()],
  ["resizing a game of Flip", "lights", "2x2:edb7,f", (page) => button(page, "More rows").click()],
  ["a link", "clocks", "3 6 9 / 3 6 9 / 3 6 9", (page) => page.goto(`#${RELEASED_LINK}`)],
] as [string, string, string, (page: Page) => Promise<unknown>][]) {
  test(`${name} can be undone and redone, even after a reload`, async ({ page }) => {
    await open(page, kind, text);
    await destroy(page);
    await expect(textBox(page)).not.toHaveValue(text);
    const changed = await textBox(page).inputValue();
    await page.reload();
    await expect(textBox(page)).toHaveValue(changed);
    await undo(page);
    await expect(textBox(page)).toHaveValue(text);
    await page.keyboard.press("Control+Shift+Z");
    await expect(textBox(page)).toHaveValue(changed);
    await page.keyboard.press("Control+Z");
    await expect(textBox(page)).toHaveValue(text);
  });
}

test("Back, Forward and a reload keep the newest text, the answer and the step", async ({ page }) => {
  await open(page, RELEASED_LINK);
  await expect(textBox(page)).toHaveValue("9 9 12\n6 6 6\n6 3 6");
  await tab(page, "Lights").click();
  await tab(page, "Clocks").click();
  await expect(page).toHaveURL(/#v1\./);
  await paste(page, "3 6 9 / 3 6 9 / 3 6 9");
  await solve(page);
  await button(page, "Next step").click();
  await page.goBack();
  await expect(page).toHaveTitle("Lights · Ninefold");
  for (const move of [
    () => page.goBack(),
    () => page.reload(),
    () => page.goForward().then(() => page.goForward()),
  ]) {
    await move();
    await expect(textBox(page)).toHaveValue("3 6 9 / 3 6 9 / 3 6 9");
    await expect(stage(page)).toContainText("Step 2 of");
  }
});

test("a reload that overtakes the rewriting of the address keeps the newest text", async ({ page }) => {
  await open(page, "lights", "1 0\n0 0");
  await expect(page).toHaveURL(/#v1\./);
  const outdated = page.url();
  await page.route("**/folder/", async (route) => {
    await expect.poll(() => page.url()).not.toBe(outdated);
    await route.continue();
  });
  await paste(page, "1 1\n0 0");
  await page.reload();
  await expect(textBox(page)).toHaveValue("1 1\n0 0");
});

test("a new window starts from the last work, and then goes its own way", async ({ page, context }) => {
  await open(page, "lights", "1 0\n0 0");
  await page.reload();
  const other = await context.newPage();
  await open(other, "lights");
  await expect(textBox(other)).toHaveValue("1 0\n0 0");
  await paste(other, "111");
  await other.reload();
  await page.reload();
  await expect(textBox(page)).toHaveValue("1 0\n0 0");
});

test("typing is undone at once, by the keys of a text box", async ({ page }) => {
  await page.clock.install();
  await open(page, "lights", "1 0\n0 0");
  await page.clock.pauseAt(Date.now() + 600_000);
  await textBox(page).press("Control+End");
  await page.keyboard.type("\n1 1");
  await page.clock.resume();
  await expect(textBox(page)).toHaveValue("1 0\n0 0\n1 1");
  await page.keyboard.press("Control+Z");
  await expect(textBox(page)).toHaveValue("1 0\n0 0");
  await page.keyboard.press("Control+Y");
  await expect(textBox(page)).toHaveValue("1 0\n0 0\n1 1");
});

test("new text starts at its first case with no pins, and a correction keeps both", async ({ page }) => {
  await open(page, "tetravex", "1\n1111\n1\n2222");
  await button(page, "Next case").click();
  await page.getByLabel("Pinned tiles").fill("1,1=1");
  const shown = page.getByRole("group", { name: /^Case/ }).locator("[aria-live]");
  await paste(page, "1\n1111\n1\n2223");
  await settled(page);
  await expect(shown).toHaveText("2");
  await expect(page.getByLabel("Pinned tiles")).toHaveValue("1,1=1");
  await paste(page, "1\n4567\n1\n5678");
  await expect(shown).toHaveText("1");
  await expect(page.getByLabel("Pinned tiles")).toHaveValue("");
});

test("quick clicks all count, in their order", async ({ page }) => {
  await open(page, "lights", "1");
  const names = ["More rows", "More rows", "More columns", "Undo", "More columns", "More columns"];
  const buttons = await Promise.all(names.map((name) => button(page, name).elementHandle()));
  await page.evaluate(
    async ([solve, ...buttons]) => {
      for (const each of buttons) (each as HTMLElement).click();
      await new Promise((drawn) => setTimeout(drawn));
      (solve as HTMLElement).click();
    },
    [await button(page, "Solve").elementHandle(), ...buttons],
  );
  await expect(textBox(page)).toHaveValue("1 0 0\n0 0 0\n0 0 0\n");
  await expect(answer(page)).toHaveText("1 0 1\n0 0 1\n1 1 0");
});

test("stored work that is damaged is passed over", async ({ page }) => {
  await open(page, "clocks");
  await page.evaluate(() => {
    sessionStorage.setItem("ninefold.work.v1.clocks", '{"values": [7], "entries": [{"source": 0}]');
    localStorage.setItem("ninefold.work.v1.clocks", '{"values": [], "entries": [], "present": 0}');
  });
  await page.reload();
  await solve(page);
  await expect(answer(page)).toHaveText("4 5 8 9");
});

test("stored work that can't be drawn leaves a way out", async ({ page }) => {
  await open(page, "clocks");
  const stored = {
    values: [{ kind: "lights", text: "11" }, { status: "noSolution" }],
    entries: [{ label: "", source: 0, attached: {}, play: { 0: { answer: 1 } } }],
    present: 0,
  };
  await page.evaluate(
    (json) => localStorage.setItem("ninefold.work.v1.lights", json),
    JSON.stringify(stored),
  );
  await tab(page, "Lights").click();
  await button(page, "Keep only the puzzle").click();
  await expect(textBox(page)).toHaveValue("11");
});

test("version 1 of the stored work opens", async ({ page }) => {
  await open(page, "clocks");
  const stored = {
    values: ["1 0", "1 1"].map((text) => ({ kind: "lights", text, options: { states: "3" } })),
    entries: [0, 1].map((source) => ({ label: "the typing", source, attached: {}, play: {} })),
    present: 1,
  };
  await page.evaluate(
    (json) => localStorage.setItem("ninefold.work.v1.lights", json),
    JSON.stringify(stored),
  );
  await tab(page, "Lights").click();
  await expect(textBox(page)).toHaveValue("1 1");
  await expect(page.getByLabel("States of a light")).toHaveValue("3");
  await undo(page);
  await expect(textBox(page)).toHaveValue("1 0");
});

test("a history that is too long to store keeps its latest changes", async ({ page }) => {
  await open(page, "clocks");
  const texts = ["a", "b", "c", "d"].map((letter) => `# ${letter.repeat(450_000)}\n3 6 9 / 3 6 9 / 3 6 9`);
  for (const text of texts) await paste(page, text);
  await page.reload();
  await expect(textBox(page)).toHaveValue(/^# d/);
  await undo(page);
  await expect(textBox(page)).toHaveValue(/^# c/);
});

test("with no room to store the work, the page says so, and the address keeps the puzzle", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "lights", "1 0\n0 0");
  await expect(page.getByRole("alert")).toContainText("won’t store your work");
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(textBox(page)).toHaveValue("1 0\n0 0");
});
