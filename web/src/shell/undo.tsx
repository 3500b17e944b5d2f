// Undo and redo, by button and by key.

import { useLayoutEffect } from "preact/hooks";

import { Button } from "../parts/button";
import { ICONS } from "../parts/icon";
import type { Desk } from "../state/desk";

/** The keys work in a text box too, whose own history knows nothing of clicks and files. */
function useUndoKeys(desk: Desk) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const isOurs = (key === "z" && (event.ctrlKey || event.metaKey)) || (key === "y" && event.ctrlKey);
      if (!isOurs || event.altKey) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) desk.redo();
      else desk.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [desk]);
}

export function UndoButtons({ desk }: { desk: Desk }) {
  useUndoKeys(desk);
  const { past, present, future } = desk.history;
  const canUndo = past.length > 0 || desk.isBusy;
  return (
    <div class="undo" role="group" aria-label="History">
      <Button
        icon={ICONS.undo}
        label="Undo"
        title={canUndo ? `Undo ${present.label} (Ctrl+Z)` : undefined}
        isOff={!canUndo}
        onClick={() => desk.undo()}
      >
        <span>Undo</span>
      </Button>
      <Button
        icon={ICONS.redo}
        label="Redo"
        title={future[0] && `Redo ${future[0].label} (Ctrl+Shift+Z)`}
        isOff={future.length === 0}
        onClick={() => desk.redo()}
      >
        <span>Redo</span>
      </Button>
    </div>
  );
}
