// Dragging a tile with the mouse. A finger or a pen that moves over the board scrolls the page instead.

import type { TargetedPointerEvent } from "preact";

/** A shorter way is a click. */
const MIN_DISTANCE = 6;

/** Lets the tile under the mouse follow it, and tells `onDrop` the cell that it lands on, if any. */
export function drag(down: TargetedPointerEvent<HTMLElement>, onDrop: (cell: number | undefined) => void) {
  const tile = down.currentTarget.querySelector("svg");
  if (!tile || down.pointerType !== "mouse" || down.button !== 0) return;
  const listening = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", hear: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && hear(event), {
      signal: listening.signal,
    });

  const end = () => {
    listening.abort();
    tile.classList.remove("dragged");
    tile.style.translate = "";
  };

  listen("pointermove", ({ pageX, pageY }) => {
    const [x, y] = [pageX - down.pageX, pageY - down.pageY];
    if (Math.hypot(x, y) >= MIN_DISTANCE) tile.classList.add("dragged");
    if (tile.classList.contains("dragged")) tile.style.translate = `${x}px ${y}px`;
  });
  listen("pointercancel", end);
  listen("pointerup", ({ clientX, clientY }) => {
    if (tile.classList.contains("dragged")) {
      const cell = document
        .elementFromPoint(clientX, clientY)
        ?.closest("[data-cell]")
        ?.getAttribute("data-cell");
      onDrop(cell ? Number(cell) : undefined);
      // A click follows at once if the pointer is back where it began.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
    }
    end();
  });
}
