import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";

import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { useShown } from "../state/hooks";

/** Stored work comes back at every reload, so work that can't be drawn needs a way out. */
export function Guard({ children }: { children: ComponentChildren }) {
  const { desk } = useShown();
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  useLayoutEffect(() => {
    const { work } = desk;
    return error ? desk.subscribe(() => desk.work !== work && retry()) : undefined;
  }, [desk, error, retry]);
  if (!error) return <>{children}</>;
  return (
    <Notice tone="error" title="The page can’t show this work">
      <p>Undo the last change, or go on with the puzzle’s text and options.</p>
      <Button onClick={() => desk.replace("keeping only the puzzle", desk.work.source)}>
        Keep only the puzzle
      </Button>
    </Notice>
  );
}
