// Buttons in rows, which are one stop for Tab. The arrow keys move among them.

import type { ComponentChildren, TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

import { range } from "./words";

/** The handlers for an element that holds `count` buttons, and the `tabIndex` of each. */
export function useArrowKeys(columns: number, count: number) {
  const [chosen, choose] = useState(0);
  const current = Math.min(chosen, count - 1);
  const buttons = (event: TargetedEvent<HTMLElement>) => [...event.currentTarget.querySelectorAll("button")];

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    const rowStart = current - (current % columns);
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      ArrowUp: current - columns,
      ArrowDown: current + columns,
      Home: rowStart,
      End: rowStart + columns - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons(event)[target]?.focus();
  }

  function onFocusIn(event: TargetedEvent<HTMLElement>) {
    const index = buttons(event).findIndex((button) => button === event.target);
    if (index >= 0) choose(index);
  }

  return { handlers: { onKeyDown, onFocusIn }, tabIndex: (index: number) => (index === current ? 0 : -1) };
}

interface Props {
  label: string;
  class: string;
  count: number;
  /** One row if left out. */
  columns?: number;
  /** Draws one button. */
  children: (index: number, tabIndex: number) => ComponentChildren;
}

export function Grid({ label, class: name, count, columns = count, children }: Props) {
  const { handlers, tabIndex } = useArrowKeys(columns, count);
  const rows = Math.ceil(count / columns);
  return (
    <div
      class={`grid ${name}`}
      role="grid"
      aria-label={label}
      style={{ "--columns": columns, "--rows": rows }}
      {...handlers}
    >
      {range(rows).map((row) => (
        <div key={row} role="row">
          {range(columns).map((column) => {
            const index = row * columns + column;
            return (
              <div key={column} role="gridcell">
                {children(index, tabIndex(index))}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
