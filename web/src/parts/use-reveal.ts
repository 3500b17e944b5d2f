import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The share of the screen that the heading leaves free. */
const ROOM = 0.75;

/** A ref that scrolls its element into view when that appears. */
export const revealAtOnce = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/**
 * After the next drawing, `reveal` brings the element to the foot of the screen, under as much of the board as
 * fits. `nearest` moves the page only if it must, for a button that may be tapped again.
 */
export function useReveal<E extends HTMLElement>() {
  const elementRef = useRef<E>(null);
  const [request, setRequest] = useState<{ block: ScrollLogicalPosition }>();
  useLayoutEffect(() => {
    if (!request) return;
    // By the next frame the search's progress is gone too, which would move the element.
    const frame = requestAnimationFrame(() => {
      const element = elementRef.current;
      element?.scrollIntoView(element.offsetHeight > ROOM * innerHeight ? true : request);
    });
    return () => cancelAnimationFrame(frame);
  }, [request]);
  return [elementRef, (block: "end" | "nearest" = "end") => setRequest({ block })] as const;
}
