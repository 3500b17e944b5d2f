// Photos and jigsaws.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { answer, button, expect, open, projectFile, solve, stage, test } from "./page";

const [WIDTH, HEIGHT, TILE] = [96, 64, 32];

/** Files of the tiles of a smooth picture, last first, and the picture's own pixels. */
async function cutPicture(page: Page) {
  return page.evaluate(
    async ([width, height, tile]) => {
      const color = (x: number, y: number) => [(x * x) / 50 + y, (y * y) / 20, (x * y) / 30, 255];
      const pixels = Array.from({ length: width * height }, (_, at) =>
        color(at % width, Math.floor(at / width)),
      );
      const picture = new ImageData(Uint8ClampedArray.from(pixels.flat()), width);
      const tiles: number[][] = [];
      for (let top = 0; top < height; top += tile) {
        for (let left = 0; left < width; left += tile) {
          const canvas = new OffscreenCanvas(tile, tile);
          canvas.getContext("2d")?.putImageData(picture, -left, -top);
          tiles.unshift([...(await (await canvas.convertToBlob()).bytes())]);
        }
      }
      return { tiles, pixels: [...picture.data] };
    },
    [WIDTH, HEIGHT, TILE] as const,
  );
}

const pixelsOf = (page: Page, file: Buffer) =>
  page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context?.drawImage(bitmap, 0, 0);
      return [...(context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [])];
    },
    [...file],
  );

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

test("jigsaw: the example is rebuilt, and its options matter", async ({ page }) => {
  await open(page, "jigsaw");
  await solve(page);
  await expect(stage(page)).toContainText(/Rebuilt.*24 tiles of 48×48 pixels lie on a board of 6×4/);
  await page.getByLabel("Tiles may be turned").uncheck();
  await expect(stage(page)).not.toContainText("Rebuilt");
  await solve(page);
  await expect(stage(page)).toContainText("Some tiles seem to be turned");
});

test("jigsaw: dropped tiles are downloaded as their picture", async ({ page }) => {
  await open(page, "jigsaw");
  await page.getByLabel("Tiles may be turned").uncheck();
  const { tiles, pixels } = await cutPicture(page);
  const dataTransfer = await page.evaluateHandle((tiles) => {
    const transfer = new DataTransfer();
    tiles.forEach((bytes, index) =>
      transfer.items.add(new File([Uint8Array.from(bytes)], `tile${index + 8}.png`)),
    );
    transfer.items.add(new File(["not a tile"], "notes.txt"));
    return transfer;
  }, tiles);
  await page.getByText("Drop images or a folder here").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("7 files")).toBeVisible();
  await solve(page);
  await expect(answer(page)).toHaveText("6/0 5/0 4/0\n3/0 2/0 1/0");
  await expect(stage(page)).toContainText("notes.txt");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the picture").click(),
  ]);
  expect(await pixelsOf(page, readFileSync(await download.path()))).toEqual(pixels);
});

test("jigsaw: a damaged file is named", async ({ page }) => {
  await open(page, "jigsaw");
  const buffer = projectFile("puzzles/jigsaw.png").subarray(0, 5000);
  await page.locator("input[type=file]").setInputFiles({ name: "half.png", mimeType: "image/png", buffer });
  await solve(page);
  await expect(stage(page)).toContainText("half.png: the file is damaged");
});
