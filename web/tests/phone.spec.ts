// A phone, 360 pixels wide, by touch.

import { lightsText } from "../scripts/boards.js";
import type { Job } from "../src/engine/messages";
import {
  KINDS,
  button,
  expect,
  expectAccessible,
  expectLargeTargets,
  open,
  paste,
  stage,
  test,
  textBox,
} from "./page";

for (const kind of KINDS) {
  test(`${kind} has large targets, before and after solving`, async ({ page }) => {
    await open(page, kind);
    await expectLargeTargets(page);
    await button(page, "Solve").tap();
    await expect(button(page, "Copy the answer")).toBeVisible();
    await expectLargeTargets(page);
  });
}

test("every tool of the lights has large targets, on a wide board too", async ({ page }) => {
  await open(page, "lights", lightsText({ width: 12, height: 3, state: (cell) => cell % 2 }));
  for (const name of ["Holes", "Locks", "Goal", "Stencil", "Hexagons"]) {
    await page.getByRole("radio", { name }).tap();
    await expectLargeTargets(page);
    await expectAccessible(page);
  }
});

test("cases, failures, errors and links have large targets", async ({ page }) => {
  await open(page, "dials", "[#.] (0,1)\n[#] (0)");
  for (const [name, result] of [
    ["Solve all cases", "1 of 2 cases solved"],
    ["Solve", "has no solution"],
    ["Copy link", /link is copied|Copy this link/],
  ] as const) {
    await button(page, name).tap();
    await expect(page.getByText(result)).toBeInViewport();
  }
  await expectLargeTargets(page);
  await expectAccessible(page);
  await paste(page, "positions = x");
  await expect(button(page, /^Go to line/)).toBeVisible();
  await expectLargeTargets(page);
});

for (const kind of ["clocks", "lights", "dials", "rubiks-clock"]) {
  test(`${kind}: the result comes into view, and taps past the last step change nothing`, async ({
    page,
  }) => {
    await open(page, kind);
    const text = await textBox(page).inputValue();
    await button(page, "Solve").tap();
    const next = button(page, "Next step");
    for (const part of [page.getByText(/^Solved in/), next, button(page, "Undo")])
      await expect(part).toBeInViewport({ ratio: 1 });
    if (kind !== "dials") await expect(stage(page).getByRole("grid").first()).toBeInViewport({ ratio: 0.95 });
    const box = await next.boundingBox();
    const steps = await page.getByRole("grid", { name: "Steps" }).getByRole("button").count();
    for (let tap = 0; tap < steps + 3; tap++)
      await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
    await expect(stage(page)).toContainText("The puzzle is solved.");
    expect(await next.boundingBox()).toEqual(box);
    await expect(textBox(page)).toHaveValue(text);
  });
}

test("a search that showed its progress ends at the same place on the page", async ({ page }) => {
  async function placeOfResult() {
    await button(page, "Solve").tap();
    await expect(button(page, "Copy the answer")).toBeVisible();
    await expect(button(page, "Stop")).toBeHidden();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 100))));
    return page.evaluate(() => scrollY);
  }
  await open(page, "clocks");
  const place = await placeOfResult();
  await button(page, "Undo").tap();
  await page.evaluate(() => {
    scrollTo(0, 0);
    // A search waits until the progress is shown.
    const { postMessage } = Worker.prototype as { postMessage: (this: Worker, job: Job) => void };
    Worker.prototype.postMessage = function (job: Job) {
      if (job.lifeline && !document.querySelector(".running")) setTimeout(() => this.postMessage(job), 50);
      else postMessage.call(this, job);
    };
  });
  expect(await placeOfResult()).toBe(place);
});

test("a second tap on a light that was to be pressed changes nothing", async ({ page }) => {
  await open(page, "lights", "110\n100\n000");
  await button(page, "Solve").tap();
  await button(page, /needs 1 press/).tap();
  await button(page, "Row 1, column 1: off").tap();
  await expect(page.getByText("not a step of the answer")).toBeInViewport();
  await expect(stage(page)).toContainText("The puzzle is solved.");
  await expect(textBox(page)).toHaveValue("110\n100\n000");
});
