// How a view reads and keeps its part of the work.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";

import type { Desk } from "./desk";
import { type Work, isSamePuzzle, isSameSource, playOf, withAttached, withPlay } from "./work";

/** On a stage, `work` is the one whose board is drawn, which trails the desk's while a text is read. */
export const Shown = createContext<{ desk: Desk; work: Work } | undefined>(undefined);

export function useShown() {
  const shown = useContext(Shown);
  if (!shown) throw new Error("this view is outside the page's frame");
  return shown;
}

/** Draws the component again whenever anything on the desk changes. */
export function useChangesOf(desk: Desk) {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => desk.subscribe(() => redraw(undefined)), [desk]);
}

/** A function builds on the newest value, so quick clicks all count. See `Desk.change` for the label. */
export type Keep<T> = (
  value: T | undefined | ((old: T | undefined) => T | undefined),
  label?: string,
) => void;

function next<T>(value: Parameters<Keep<T>>[0], old: unknown) {
  return value instanceof Function ? value(old as T | undefined) : value;
}

/** A value that holds for the case that is shown, or for `all`, until the text or options change. */
export function usePlay<T>(name: string, scope?: "all"): [T | undefined, Keep<T>] {
  const { desk, work: shown } = useShown();
  const keep: Keep<T> = (value, label) =>
    desk.change(label, (work) => {
      if (!(scope ? isSamePuzzle : isSameSource)(work.source, shown.source)) return work;
      const old = playOf(work, scope)[name];
      const part = next(value, old);
      return part === old ? work : withPlay(work, { [name]: part }, scope);
    });
  return [playOf(shown, scope)[name] as T | undefined, keep];
}

/** A value that stays through edits, until another puzzle takes this one's place. */
export function useAttached<T>(name: string): [T | undefined, Keep<T>] {
  const { desk, work: shown } = useShown();
  const keep: Keep<T> = (value, label) =>
    desk.change(label, (work) => {
      const part = next(value, work.attached[name]);
      return part === work.attached[name] ? work : withAttached(work, { [name]: part });
    });
  return [shown.attached[name] as T | undefined, keep];
}
