import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  isBusy: boolean;
  label?: string;
  children: ComponentChildren;
}

/** The buttons under a board. A click that comes while the text is read waits for the new board. */
export function Actions({ isBusy, label = "Actions", children }: Props) {
  const waitingRef = useRef<HTMLElement[]>([]);
  useEffect(() => {
    if (isBusy) return;
    for (const button of waitingRef.current.splice(0)) if (!button.closest("[inert]")) button.click();
  });

  function onClickCapture(event: TargetedMouseEvent<HTMLElement>) {
    const button = isBusy && event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.stopPropagation();
    waitingRef.current.push(button);
  }

  return (
    <div class="actions" role="group" aria-label={label} onClickCapture={onClickCapture}>
      {children}
    </div>
  );
}
