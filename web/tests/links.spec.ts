// Links, and the address. The Rust tests pin the format.

import { answer, button, expect, open, solve, stage, test, textBox } from "./page";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a copied link opens the same puzzle with its options", async ({ page, context }) => {
  await open(page, "lights", "# für dich\n1 1 0");
  await page.getByLabel("States of a light").fill("3");
  await button(page, "Copy link").click();
  await expect(page.getByText("The link is copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/some\/folder\/#v1\.[\w-]+$/);

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Lights");
  await expect(textBox(friend)).toHaveValue("# für dich\n1 1 0");
  await solve(friend);
  await expect(answer(friend)).toHaveText("2 0 0");
});

test("a puzzle outlives a visit to another kind, and a reload", async ({ page }) => {
  await open(page, "clocks", "3 6 9 / 3 6 9 / 3 6 9");
  await page.getByRole("link", { name: "Photos" }).click();
  await expect(page).toHaveTitle("Photos · Ninefold");
  await page.getByRole("link", { name: "Clocks" }).click();
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(textBox(page)).toHaveValue("3 6 9 / 3 6 9 / 3 6 9");
});

test("a damaged link gets a message, on a page that works", async ({ page }) => {
  await open(page, "clocks", "3 6 9 / 3 6 9 / 3 6 9");
  await expect(page).toHaveURL(/#v1\./);
  await page.goto(page.url().slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await expect(textBox(page)).toHaveValue("3 6 9 / 3 6 9 / 3 6 9");
  await solve(page);
  await expect(stage(page)).toContainText("Solved in");
  await page.goto("#v2.anything");
  await expect(page.getByRole("alert")).toContainText("a later release");
  await page.getByRole("link", { name: "Lights" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
