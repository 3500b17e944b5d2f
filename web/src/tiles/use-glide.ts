import { useLayoutEffect, useRef } from "preact/hooks";

const TIMING = { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.2, 1)" };

const tilesIn = (table: HTMLElement | null) => [
  ...(table?.querySelectorAll<SVGElement>("[data-tile]") ?? []),
];

function poseOf(tile: SVGElement) {
  const { x, y, width, height } = tile.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, turns: Number(tile.dataset["turns"]) };
}

/** Makes the tiles in `table` glide from where they were at `remember` to where the next render puts them. */
export function useGlide() {
  const table = useRef<HTMLDivElement>(null);
  const beforeRef = useRef<Map<string | undefined, ReturnType<typeof poseOf>>>(undefined);

  useLayoutEffect(() => {
    const poses = beforeRef.current;
    beforeRef.current = undefined;
    if (!poses || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [tile, now] of tilesIn(table.current).map((tile) => [tile, poseOf(tile)] as const)) {
      const then = poses.get(tile.dataset["tile"]) ?? now;
      const [x, y, quarters] = [then.x - now.x, then.y - now.y, (now.turns - then.turns + 4) % 4];
      if (Math.hypot(x, y) < 1 && quarters === 0) continue;
      const transform = [`translate(${x}px, ${y}px) rotate(${-90 * quarters}deg)`, "none"];
      tile.animate({ transform, zIndex: [2, 2] }, TIMING);
    }
  });

  function remember() {
    beforeRef.current = new Map(tilesIn(table.current).map((tile) => [tile.dataset["tile"], poseOf(tile)]));
  }
  return { table, remember };
}
