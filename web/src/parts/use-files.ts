import { useLayoutEffect, useState } from "preact/hooks";

/** Takes files that are dropped or pasted anywhere on the page, and tells whether some are over it. */
export function useFiles(onFiles: (transfer: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles(event.dataTransfer);
    }
    function onPaste(event: ClipboardEvent) {
      const pasted = event.clipboardData;
      // A spreadsheet's cells come both as text and as a picture.
      const isText = pasted?.types.includes("text/plain") && event.target instanceof HTMLTextAreaElement;
      if (!pasted?.files.length || isText) return;
      event.preventDefault();
      onFiles(pasted);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { signal });
    addEventListener("paste", onPaste, { signal });
    return () => listening.abort();
  }, [onFiles]);
  return isOver;
}
