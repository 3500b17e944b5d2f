// What the tests share. Each of them also fails on a script error, or a breach of the security policy.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";

export { expect };

export const KINDS = ["clocks", "lights", "dials", "rubiks-clock", "tetravex", "edges", "photos", "jigsaw"];

/** A link of version 1, to the clocks `9 9 12 / 6 6 6 / 6 3 6`. */
export const RELEASED_LINK = "v1.eJyrVsrOzEtRslJKzslPzi5W0lEqSa0oAfItFSwVDI1i8swUgBBEGSuYKdUCAFKIDP0";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** For a test that Firefox runs too, in a file that it otherwise leaves out. */
export const IN_FIREFOX = { tag: "@firefox" };

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const projectFile = (path: string) => readFileSync(join(import.meta.dirname, "../..", path));

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const textBox = (page: Page) => page.getByRole("textbox", { name: "Puzzle text" });
export const stage = (page: Page) => page.getByRole("region", { name: "Board" });
export const tab = (page: Page, name: string) => page.getByRole("link", { name });
export const answer = (page: Page) => page.locator(".answer pre");

/** Waits until the board shows the text. */
export const settled = (page: Page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0);

/** One change, as a paste is. Playwright's `fill` makes one for each line. */
export const paste = (page: Page, text: string) =>
  textBox(page).evaluate((box: HTMLTextAreaElement, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);

export async function open(page: Page, fragment: string, text?: string) {
  await page.goto(`#${fragment}`);
  await expect(button(page, "Solve")).toBeVisible();
  if (text !== undefined) await paste(page, text);
  await settled(page);
}

export const solve = (page: Page) => button(page, "Solve").click();

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

const LEAST_TARGET = 44;

/** Opens all that is folded, and measures all that can be tapped. */
export async function expectLargeTargets(page: Page) {
  await settled(page);
  const small = await page.evaluate((least) => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    return [...document.querySelectorAll("a, button, input, select, textarea, summary, [role=button]")]
      .filter((target) => target.checkVisibility())
      .map((target) => ({ html: target.outerHTML.slice(0, 120), box: target.getBoundingClientRect() }))
      .filter(({ box }) => Math.min(box.width, box.height) < least - 0.1)
      .map(({ html, box }) => `${box.width.toFixed()}×${box.height.toFixed()} ${html}`);
  }, LEAST_TARGET);
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

export async function expectUsable(page: Page) {
  await expectAccessible(page);
  await expectLargeTargets(page);
}
