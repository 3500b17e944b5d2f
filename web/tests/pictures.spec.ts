// Photos.

import { answer, button, expect, open, solve, test } from "./page";

test("photos: the pieces join into the picture that the answer gives", async ({ page }) => {
  await open(page, "photos", "ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi");
  await expect(page.getByRole("img", { name: "4 photos, loose" })).toBeVisible();
  await solve(page);
  await expect(answer(page)).toHaveText("abc\ndef\nghi");
  const picture = page.getByRole("img", { name: "4 photos, joined 2 across and 2 down" });
  const drawn = await picture.locator("text").evaluateAll((letters) => {
    const centers = letters.map((letter) => {
      const { x, y, width, height } = letter.getBoundingClientRect();
      return { letter: letter.textContent, order: 3 * (y + height / 2) + x + width / 2 };
    });
    return centers.sort((a, b) => a.order - b.order).map(({ letter }) => letter);
  });
  expect(drawn.join("")).toBe("abbcddeeeeffghhi");
});

test("photos: the example is solved, and comes apart again", async ({ page }) => {
  await open(page, "photos");
  await solve(page);
  await expect(answer(page)).toContainText("2 7 7 5 7 7 5 7 7 2");
  await button(page, "Take apart").click();
  await expect(page.getByRole("img", { name: "9 photos, loose" })).toBeVisible();
});
