// Every view, before and after solving, as axe sees it; and none is wider than a phone.

import { KINDS, button, expect, expectAccessible, open, solve, stage, test, textBox } from "./page";

for (const [colorScheme, width] of [
  ["light", 375],
  ["dark", 1280],
] as const) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    for (const kind of KINDS) {
      test(`${kind} is accessible`, async ({ page }) => {
        await open(page, kind);
        await expectAccessible(page);
        await solve(page);
        await page.getByText("The answer as text").click();
        await expectAccessible(page);
      });
    }

    test("warnings and errors are accessible", async ({ page }) => {
      await open(page, "v1.damaged");
      await expectAccessible(page);
      await open(page, "tetravex", "1234 5678 1234 5678");
      await solve(page);
      await expect(stage(page)).toContainText("no solution");
      await expectAccessible(page);
      await textBox(page).fill(`1234 ${"x".repeat(100)}`);
      await expect(button(page, /^Go to line/)).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("the keyboard alone sets a dial, solves and steps", async ({ page }) => {
  await open(page, "clocks");
  await button(page, "Redo").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter", "Enter", "-"]) await page.keyboard.press(key);
  await expect(button(page, "Clock E: 9")).toBeFocused();
  await expect(textBox(page)).toHaveValue("9 9 12\n6 9 6\n6 3 6\n");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(stage(page)).toContainText("Step 1 of");
  for (
    let tabs = 0;
    tabs < 10 && (await button(page, "Next step").and(page.locator(":focus")).count()) === 0;
    tabs++
  ) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(stage(page)).toContainText("Step 2 of");
});
