// Changes edges in the user's own text, so that its comments, columns and other cases stay as they are.
//
// Only the library can read that text. So each place where the old color stands is tried, from the likeliest,
// until the text reads as the wanted tiles. If a color is spelled otherwise there, the plainest text takes over.

import type { Reading, Source, TileBoard } from "#wasm";

import { quick } from "../engine";
import { about, call, sourceOf } from "../engine/call";
import { Refusal } from "../engine/lane";
import { type Change, SIDES } from "./report";

const MAX_TRIES = 400;

async function read(source: Source) {
  const { board, cases, case: shown } = (await quick.ask("read", { source })) as Reading<TileBoard>;
  return { labels: board?.tiles.flat().map(({ label }) => label) ?? [], cases, shown };
}

function placesOf(word: string, text: string): number[] {
  const pattern = new RegExp(word.replace(/[^\p{L}\p{N}_ ]/gu, "."), "giu");
  return [...text.matchAll(pattern)].map(({ index }) => index);
}

async function changeInPlace(source: Source, { tile, side, color }: Change): Promise<Source | undefined> {
  const [{ text }, { labels, cases, shown }] = [source, await read(source)];
  const edge = 4 * (tile - 1) + SIDES.indexOf(side);
  const [old = "", wanted] = [labels[edge], labels.with(edge, color).join("\n")];
  const likeliest = (text.length * (shown + edge / labels.length)) / cases;
  const places = placesOf(old, text).sort((a, b) => Math.abs(a - likeliest) - Math.abs(b - likeliest));
  for (const at of places.slice(0, MAX_TRIES)) {
    const tried = { ...source, text: text.slice(0, at) + color + text.slice(at + old.length) };
    const reading = await read(tried).catch(() => undefined);
    if (reading?.cases === cases && reading.labels.join("\n") === wanted) return tried;
  }
  return undefined;
}

async function changeAll(source: Source, changes: Change[]): Promise<Source | undefined> {
  let changed: Source | undefined = source;
  for (const change of changes) changed &&= await changeInPlace(changed, change);
  return changed;
}

async function plainest(source: Source): Promise<Source> {
  const read = await call(quick.ask, { verb: "read", ...about(source), case: undefined });
  return { ...sourceOf(source.kind, read), case: source.case };
}

export async function retype(source: Source, changes: Change[]): Promise<Source> {
  const changed = (await changeAll(source, changes)) ?? (await changeAll(await plainest(source), changes));
  if (changed) return changed;
  const [cause, remedy] = [
    "with that edge, the text would be read in another way",
    "edit the puzzle text itself",
  ];
  throw new Refusal({ cause, remedy });
}
