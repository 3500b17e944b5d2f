import { useEffect, useRef, useState } from "preact/hooks";

/** `reveal` scrolls the element into view after the next drawing: on a phone, a result is below the fold. */
export function useReveal<E extends HTMLElement>(block: ScrollLogicalPosition = "nearest") {
  const elementRef = useRef<E>(null);
  const [requests, setRequests] = useState(0);
  useEffect(() => {
    if (requests > 0) elementRef.current?.scrollIntoView({ block });
  }, [requests, block]);
  return [elementRef, () => setRequests((count) => count + 1)] as const;
}
