import type { Source } from "#wasm";

import { Desk } from "../state/desk";
import type { Kind } from "./kind";

const desks = new Map<Kind, Desk>();

const exampleOf = (kind: Kind): Source => ({
  kind: kind.name,
  text: "",
  options: {},
  ...kind.example,
});

export function deskOf(kind: Kind): Desk {
  const desk = desks.get(kind) ?? new Desk(exampleOf(kind));
  desks.set(kind, desk);
  return desk;
}
