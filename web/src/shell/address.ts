// The address: `#lights` names a kind, and any other fragment is a link. The page keeps a link to the puzzle
// there, but never takes its own links for news: Back, Forward and a reload only choose the kind.

import { useLayoutEffect, useState } from "preact/hooks";

import type { Problem, Source } from "#wasm";

import { quick } from "../engine";
import { problemOf } from "../engine/lane";
import { KINDS } from "../kinds";
import { entriesOf } from "../state/history";
import { isSameSource, newWork } from "../state/work";
import { deskOf } from "./desks";
import type { Kind } from "./kind";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

export interface Route {
  kind: Kind;
  /** What is wrong with the link. */
  problem?: Problem;
}

const kindNamed = (name: unknown) => KINDS.find((kind) => kind.name === name);

/** The page marks each entry of the browser's history that it has shown. */
const markedKind = () => kindNamed((history.state as { kind?: unknown } | null)?.kind);

/** A link's puzzle is put on its desk, where Undo takes it off again. */
async function openAddress(from: Kind): Promise<Route> {
  const [fragment, marked] = [location.hash.slice(1), markedKind()];
  // With nothing stored, the link is all that is left of the work.
  if (marked && entriesOf(deskOf(marked).history).length > 1) return { kind: marked };
  const named = fragment === "" ? KINDS[0] : kindNamed(fragment);
  if (named) return { kind: named };
  try {
    const source = await quick.ask("readLink", { fragment });
    const kind = kindNamed(source.kind) ?? from;
    deskOf(kind).change("opening the link", (work) =>
      isSameSource(work.source, source) ? work : newWork(source),
    );
    return { kind };
  } catch (error) {
    return { kind: from, problem: problemOf(error) };
  }
}

/** Goes where the address says, and on from there if it has changed by the time that a link is read. */
export async function followAddress(from: Kind = KINDS[0]): Promise<Route> {
  const { hash } = location;
  const route = await openAddress(from);
  return location.hash === hash ? route : followAddress(from);
}

export function useRoute(start: Route): [Route, (route: Route) => void] {
  const [route, setRoute] = useState(start);
  useLayoutEffect(() => {
    const onMove = () => void followAddress(route.kind).then(setRoute);
    addEventListener("popstate", onMove);
    return () => removeEventListener("popstate", onMove);
  }, [route.kind]);
  return [route, setRoute];
}

async function fragmentOf(kind: Kind, source: Source): Promise<string> {
  if (kind.example.text === undefined || isSameSource(source, deskOf(kind).example)) return kind.name;
  return quick.ask("writeLink", { source }).catch(() => kind.name);
}

/** Keeps a link to the puzzle in the address. A damaged link stays, beside its message. */
export function useAddress(route: Route, source: Source) {
  useLayoutEffect(() => {
    const { kind, problem } = route;
    document.title = `${kind.title} · Ninefold`;
    if (problem) return;
    const mark = { kind: kind.name };
    const isArrival = markedKind() !== kind;
    if (isArrival) history.replaceState(mark, "");
    let isWanted = true;
    async function write() {
      const fragment = await fragmentOf(kind, source);
      if (isWanted && markedKind() === kind) history.replaceState(mark, "", `#${fragment}`);
    }
    const timer = setTimeout(() => void write(), isArrival ? 0 : ADDRESS_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, source]);
}
