// Jigsaws: their files, and the rebuilt picture as the user changes it.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import type { Page } from "@playwright/test";

import {
  IN_FIREFOX,
  PHONE,
  answer,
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
import { type Upload, pick, send } from "./screens";

const [WIDTH, HEIGHT] = [96, 64];
const SOLVED = "6/0 5/0 4/0\n3/0 2/0 1/0";

const color = (x: number, y: number) => [(x * x) / 50 + y, (y * y) / 20, (x * y) / 30, 255];
const pixels = (width: number, height: number, colorAt = color) => [
  ...Uint8ClampedArray.from(
    Array.from({ length: width * height }, (_, at) => colorAt(at % width, Math.floor(at / width))).flat(),
  ),
];

/** Files of the tiles of a smooth picture, last first. */
async function cutPicture(page: Page, tile = [32, 32], overlap = 0): Promise<Upload[]> {
  const tiles = await page.evaluate(
    async ([pixels, width, [across = 0, down = 0], overlap]) => {
      const picture = new ImageData(Uint8ClampedArray.from(pixels), width);
      const tiles: number[][] = [];
      for (let top = 0; top + down <= picture.height; top += down - overlap) {
        for (let left = 0; left + across <= width; left += across - overlap) {
          const canvas = new OffscreenCanvas(across, down);
          canvas.getContext("2d")?.putImageData(picture, -left, -top);
          tiles.unshift([...(await (await canvas.convertToBlob()).bytes())]);
        }
      }
      return tiles;
    },
    [pixels(WIDTH, HEIGHT), WIDTH, tile, overlap] as const,
  );
  return tiles.map((bytes, index) => ({
    name: `tile${index + 8}.png`,
    mimeType: "image/png",
    buffer: Buffer.from(bytes),
  }));
}

async function downloadedPixels(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the picture").click(),
  ]);
  return page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context?.drawImage(bitmap, 0, 0);
      return [...(context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [])];
    },
    [...readFileSync(await download.path())],
  );
}

async function openUpright(page: Page) {
  await open(page, "jigsaw");
  await page.getByLabel("Tiles may be turned").uncheck();
}

async function rebuild(page: Page, files: Upload[]) {
  await send(page, "drop", files);
  await expect(page.getByText(`${files.length} files`)).toBeVisible();
  await solve(page);
  await expect(page.getByRole("img", { name: "The rebuilt picture" })).toBeVisible();
}

const tile = (page: Page, number: number) => button(page, new RegExp(`: tile ${number}(,|$)`));

test(
  "the example is rebuilt, its doubtful seams are shown, and the advice is a tap away",
  IN_FIREFOX,
  async ({ page }) => {
    await openUpright(page);
    await solve(page);
    await expect(stage(page)).toContainText(/Dashes mark \d+ doubtful seams.*Some tiles seem to be turned/);
    const seams = async () =>
      (await page.locator(".seams path").last().getAttribute("d"))?.match(/M/g)?.length ?? 0;
    const count = await seams();
    await expect(stage(page)).toContainText(`Dashes mark ${count} `);
    await button(page, "Turn the picture").click();
    await expect(stage(page)).toContainText("board of 4×6");
    expect(await seams()).toBe(count);
    await button(page, "Hide dashes").click();
    await expect.poll(seams).toBe(0);
    await button(page, "Allow that and solve again").click();
    await expect(stage(page)).toContainText(/Rebuilt.*24 tiles of 48×48 pixels lie on a board of 6×4/);
    await expect(page.getByLabel("Tiles may be turned")).toBeChecked();
  },
);

test("dropped tiles are downloaded as their picture", async ({ page }) => {
  await openUpright(page);
  const stray = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("not a tile") };
  await rebuild(page, [...(await cutPicture(page)), stray]);
  await expect(answer(page)).toHaveText(SOLVED);
  await expect(page.getByText("Passed over what is not a tile: notes.txt")).toBeVisible();
  expect(await downloadedPixels(page)).toEqual(pixels(WIDTH, HEIGHT));
});

for (const [name, size, overlap] of [
  ["square tiles", [32, 32], 0],
  ["oblong tiles that overlap", [36, 35], 6],
] as const) {
  test(`a picture of ${name} is turned and mirrored, pixel for pixel`, async ({ page }) => {
    await openUpright(page);
    await rebuild(page, await cutPicture(page, [...size], overlap));
    await button(page, "Turn the picture").click();
    expect(await downloadedPixels(page)).toEqual(pixels(HEIGHT, WIDTH, (x, y) => color(y, HEIGHT - 1 - x)));
    await button(page, "Mirror the picture").click();
    await page.reload();
    await expect(page.getByRole("img", { name: "The rebuilt picture" })).toBeVisible();
    expect(await downloadedPixels(page)).toEqual(pixels(HEIGHT, WIDTH, (x, y) => color(y, x)));
  });
}

test("the keyboard alone swaps and pins in a turned picture, and the pin holds", async ({ page }) => {
  await openUpright(page);
  await rebuild(page, await cutPicture(page));
  await button(page, "Turn the picture").press("Enter");
  await expect(answer(page)).toHaveText("3/1 6/1\n2/1 5/1\n1/1 4/1");
  await button(page, "Adjust tiles").press("Enter");
  await tile(page, 3).focus();
  for (const key of ["Enter", "Tab", "Enter", "Tab", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(answer(page)).toHaveText("6/1 3/1\n2/1 5/1\n1/1 4/1");
  await expect(page.getByLabel("Pinned tiles")).toHaveValue("1,1=3/0");
  await solve(page);
  await expect(stage(page)).not.toContainText("Changed by hand");
  await expect(tile(page, 3)).toHaveAccessibleName(/^Row 1, column \d: tile 3, pinned/);
});

// Firefox's driver can't pick a folder.
test("tiles in subfolders are named, and used on request", async ({ page }, info) => {
  await openUpright(page);
  const tiles = await cutPicture(page);
  function folder(name: string, pathOf: (tile: Upload, index: number) => string) {
    tiles.forEach((tile, index) => {
      const path = info.outputPath(name, pathOf(tile, index));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, tile.buffer);
    });
    return pick(page, "Choose a folder", info.outputPath(name));
  }
  await folder("some", ({ name }, index) => (index < 4 ? name : `top row/${name}`));
  await expect(stage(page)).toContainText("2 pictures in subfolders are left outFrom top row.");
  await button(page, "Use subfolders too").click();
  await solve(page);
  await expect(answer(page)).toHaveText(SOLVED);
  await folder("all", (_, index) => `7/${Math.floor(index / 2)}/${index % 2}.png`);
  await expect(stage(page)).toContainText("6 pictures in subfolders are used");
  await solve(page);
  await expect(answer(page)).toHaveText(SOLVED);
});

const sheet = projectFile("puzzles/jigsaw.png");
for (const [name, buffer, message] of [
  ["half.png", sheet.subarray(0, 5000), "half.png: the file is damaged"],
  ["empty.png", Buffer.alloc(0), "empty.png: "],
  ["tiles.txt", projectFile("puzzles/tetravex.txt"), "looks like the kind tetravex"],
] as const) {
  test(`${name} gets the command's message at once, and from Solve`, async ({ page }) => {
    await open(page, "jigsaw");
    await pick(page, "Choose images", [{ name, mimeType: "image/png", buffer }]);
    await expect(stage(page)).toContainText(message);
    await solve(page);
    await expect(stage(page).getByText(message)).toHaveCount(1);
    await expect(stage(page)).not.toContainText("memory");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("tiles are swapped and turned by taps, and a reload and undo lose nothing", async ({ page }) => {
    await open(page, "jigsaw");
    await rebuild(page, await cutPicture(page));
    await expect(answer(page)).toHaveText(SOLVED);
    await expect(page.getByText(/^Rebuilt/)).toBeInViewport();
    await button(page, "Adjust tiles").tap();
    // Two taps alone swap nothing.
    for (const target of [tile(page, 5), tile(page, 6), button(page, "Swap"), tile(page, 1)])
      await target.tap();
    await expect(answer(page)).toHaveText("1/0 5/0 4/0\n3/0 2/0 6/0");
    for (const name of ["Turn the tile", "Turn the tile", "Pin"]) await button(page, name).tap();
    const changed = "1/0 5/0 4/0\n3/0 2/0 6/2";
    await expect(answer(page)).toHaveText(changed);
    await expectAccessible(page);
    await expectLargeTargets(page);
    await button(page, "Example").tap();
    await page.reload();
    await button(page, "Undo").tap();
    await expect(answer(page)).toHaveText(changed);
    await expect(page.getByLabel("Pinned tiles")).toHaveValue("2,3=6/2");
  });

  test("small tiles grow to be tapped, and a bad swap leaves doubtful seams", async ({ page }) => {
    await openUpright(page);
    await rebuild(page, await cutPicture(page, [8, 16]));
    await button(page, "Adjust tiles").tap();
    await expect(tile(page, 48)).toHaveAccessibleName("Row 1, column 1: tile 48");
    for (const target of [tile(page, 48), button(page, "Swap"), tile(page, 1)]) await target.tap();
    await expect(tile(page, 1)).toHaveAccessibleName(/^Row 1, column 1: tile 1, doubtful seam/);
    await expectLargeTargets(page);
  });
});
