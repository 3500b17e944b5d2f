// Buttons in rows, which are one stop for Tab. The arrow keys move among them.

import type { ComponentChildren, TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

import { range } from "./words";

/** The numbers of the buttons in rows of these lengths. */
function numbered(lengths: number[]): number[][] {
  let next = 0;
  return lengths.map((length) => range(length).map(() => next++));
}

const evenRows = (columns: number, count: number) => range(Math.ceil(count / columns)).map(() => columns);

/**
 * The handlers for an element that holds `count` buttons, and the `tabIndex` of each. `columns` is the length
 * of every row, or of each.
 */
export function useArrowKeys(columns: number | number[], count: number) {
  const [chosen, choose] = useState(0);
  const current = Math.min(chosen, count - 1);
  const rows = numbered(Array.isArray(columns) ? columns : evenRows(columns, count));
  const buttons = (event: TargetedEvent<HTMLElement>) => [...event.currentTarget.querySelectorAll("button")];

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    const from = buttons(event).findIndex((button) => button === event.target);
    const at = rows.findIndex((row) => row.includes(from));
    const row = rows[at] ?? [];
    const inRow = (other: number[] | undefined) => other?.[row.indexOf(from)] ?? other?.at(-1) ?? from;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: inRow(rows[at - 1]),
      ArrowDown: inRow(rows[at + 1]),
      Home: row[0],
      End: row.at(-1),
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

  const tabIndex = (index: number) => (index === current ? 0 : -1);
  return { rows, handlers: { onKeyDown, onFocusIn }, tabIndex };
}

interface Props {
  label: string;
  class: string;
  count: number;
  /** The length of every row, or of each. One row if left out. */
  columns?: number | number[];
  /** Draws one button. */
  children: (index: number, tabIndex: number) => ComponentChildren;
}

export function Grid({ label, class: name, count, columns = count, children }: Props) {
  const { rows, handlers, tabIndex } = useArrowKeys(columns, count);
  return (
    <div
      class={`grid ${name}`}
      role="grid"
      aria-label={label}
      style={{ "--columns": Math.max(...[columns].flat()), "--rows": rows.length }}
      {...handlers}
    >
      {rows.map((indices, row) => (
        <div key={row} role="row">
          {indices.map((index, column) => (
            <div key={column} role="gridcell">
              {children(index, tabIndex(index))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
