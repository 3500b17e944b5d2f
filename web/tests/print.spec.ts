// The PDF of each kind.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import {
  IN_FIREFOX,
  KINDS,
  PHONE,
  button,
  expect,
  expectAccessible,
  expectLargeTargets,
  open,
  projectFile,
  solve,
  stage,
  test,
} from "./page";
import { pick } from "./screens";

const WHOLE_PDF = /^%PDF-[^]*%%EOF\s*$/;

async function pdf(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the PDF").click(),
  ]);
  const text = readFileSync(await download.path(), "latin1");
  expect(text).toMatch(WHOLE_PDF);
  return { name: download.suggestedFilename(), text, pages: text.match(/\/Type \/Page\b/g)?.length ?? 0 };
}

async function openPrinting(page: Page, kind: string) {
  await open(page, kind);
  await page.getByText("Print it", { exact: true }).click();
}

const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

for (const kind of KINDS) {
  test(`${kind} is printed, with and without its answers`, async ({ page }) => {
    await openPrinting(page, kind);
    const alone = await pdf(page);
    expect(alone.name).toBe(`${kind}.pdf`);
    await choose(page, "With answers");
    expect((await pdf(page)).pages).toBeGreaterThan(alone.pages);
  });
}

// Firefox's driver reports no download from a link, so this takes the file from the link itself.
test("the PDF is offered as a file", IN_FIREFOX, async ({ page }) => {
  await openPrinting(page, "lights");
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      Object.assign(document.body.dataset, { name: this.download, address: this.href });
    };
  });
  await button(page, "Download the PDF").click();
  await expect(page.locator("body")).toHaveAttribute("data-name", "lights.pdf");
  const text = await page.evaluate(async () => (await fetch(document.body.dataset["address"] ?? "")).text());
  expect(text).toMatch(WHOLE_PDF);
});

test("a jigsaw is printed as it is turned", async ({ page }) => {
  await openPrinting(page, "jigsaw");
  await solve(page);
  await button(page, "Turn the picture").click();
  await expect(stage(page)).toContainText("board of 4×6");
  await choose(page, "With answers");
  expect((await pdf(page)).text).toMatch(/\/Width 192\s+\/Height 288/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a book of new puzzles follows its options, which outlast a reload", async ({ page }) => {
    await openPrinting(page, "tetravex");
    await choose(page, "New puzzles");
    const printing = page.locator(".print");
    await printing.getByLabel("--cases").fill("3");
    await printing.getByLabel("--per-page").fill("1");
    await printing.getByLabel("--paper").selectOption("letter");
    await pick(page, "Pictures for colors", [
      { name: "1.png", mimeType: "image/png", buffer: projectFile("tests/samples/lights.png") },
    ]);
    await expect(button(page, "Remove 1 picture")).toBeVisible();
    await printing.getByLabel("--seed").fill("1");
    await page.reload();
    await page.getByText("Print it", { exact: true }).tap();
    await expectLargeTargets(page);
    const { text, pages } = await pdf(page);
    expect(pages).toBe(4);
    expect(text).toContain("/MediaBox [0 0 612 792]");
    expect(text).toContain("/Subtype /Image");
    await expectAccessible(page);
    await printing.getByLabel("--tile-mm").fill("2");
    await button(page, "Download the PDF").tap();
    await expect(printing.locator(".notice.error")).toContainText("--tile-mm");
  });
});
