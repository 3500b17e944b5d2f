// Screenshots of games, drawn in the browser under test.

import type { Page } from "@playwright/test";

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** Left, top, width and height. */
type Area = [number, number, number, number];
type Shape = { color: string } & ({ area: Area } | { corners: number[][] } | { text: string; at: number[] });

async function draw(page: Page, width: number, height: number, shapes: Shape[]): Promise<Upload> {
  const bytes = await page.evaluate(
    async ([width, height, shapes]) => {
      const canvas = new OffscreenCanvas(width, height);
      const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
      Object.assign(pen, { font: "600 20px Inter", textAlign: "center" });
      for (const shape of shapes) {
        pen.fillStyle = shape.color;
        if ("area" in shape) pen.fillRect(...shape.area);
        if ("corners" in shape) pen.fill(new Path2D(`M${shape.corners.join("L")}z`));
        if ("text" in shape) pen.fillText(shape.text, shape.at[0] ?? 0, (shape.at[1] ?? 0) + 7);
      }
      return [...(await (await canvas.convertToBlob()).bytes())];
    },
    [width, height, [{ color: "#f0f0f0", area: [0, 0, width, height] }, ...shapes] as Shape[]] as const,
  );
  return { name: "screenshot.png", mimeType: "image/png", buffer: Buffer.from(bytes) };
}

/** `board` has a digit for each cell, and `/` between rows. The cell that is `smudged` is of neither look. */
export function lightsScreen(page: Page, board: string, smudged?: number) {
  const rows = board.split("/");
  const columns = rows[0]?.length ?? 0;
  const cells = Array.from(rows.join(""), (state, cell): Shape => {
    const [x, y] = [30 + 40 * (cell % columns), 50 + 40 * Math.floor(cell / columns)];
    const color = cell === smudged ? "#87732f" : (["#32323c", "#ffc828", "#c81e1e"][Number(state)] ?? "");
    return { color, area: [x, y, 36, 36] };
  });
  return draw(page, 40 * columns + 170, 40 * rows.length + 110, cells);
}

const WEDGES = "#141414 #c81e28 #fa8c1e #f0dc3c #3cbe5a #825532 #78c8f0 #1e46aa #aa46be #fafafa".split(" ");
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** `places` are those of the board and then of the tray, each four digits or `-`. A digit `x` is blotted out. */
export function tetravexScreen(page: Page, places: string[]) {
  const [cells, side] = [places.length / 2, Math.sqrt(places.length / 2)];
  const shapes = places.flatMap((tile, place): Shape[] => {
    const column = (place % side) + (place < cells ? 0 : side + 0.5);
    const [x, y] = [70 + 80 * column, 95 + 80 * Math.floor((place % cells) / side)];
    const sides = WAYS.flatMap(([across, down], at): Shape[] => {
      const [digit = "", middle] = [tile[at], [x + 22.4 * across, y + 22.4 * down] as const];
      const corners = [
        [x, y],
        [x + 38.5 * (across - down), y + 38.5 * (down - across)],
        [x + 38.5 * (across + down), y + 38.5 * (down + across)],
      ];
      const isBlotted = digit === "x";
      return [
        { color: WEDGES[isBlotted ? 1 : Number(digit)] ?? "", corners },
        { color: "x01578".includes(digit) ? "#fff" : "#000", text: isBlotted ? "#" : digit, at: [...middle] },
      ];
    });
    return [{ color: "#afafb9", area: [x - 38.5, y - 38.5, 77, 77] }, ...(tile === "-" ? [] : sides)];
  });
  return draw(page, 160 * side + 120, 80 * side + 120, shapes);
}

/** Sends files to the page as a drop or a paste does. */
export async function send(page: Page, way: "drop" | "paste", files: Upload[]) {
  await page.evaluate(
    ([way, files]) => {
      const transfer = new DataTransfer();
      for (const { name, type, bytes } of files)
        transfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
      const event = new Event(way, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer: transfer, clipboardData: transfer }));
    },
    [way, files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] }))] as const,
  );
}

/** Picks files by the button of that name. */
export async function pick(page: Page, name: string, files: Upload[] | string) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name }).click(),
  ]);
  await chooser.setFiles(files);
}
