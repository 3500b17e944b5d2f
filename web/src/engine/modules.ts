// Fetches the lightest module that can answer a request, and keeps it. A plain one reads, solves and counts a
// kind or two; `text` has every verb for every text puzzle; `whole` adds pictures, jigsaws and PDF.

import type { RawCall, Source } from "#wasm";

import { plainFor } from "../../scripts/modules.js";
import { download, waitFor } from "./downloads";

const ADDRESSES = import.meta.glob<string>("../../pkg/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});
const addressOf = (name: string) => ADDRESSES[`../../pkg/${name}.wasm`];

/** What `api::chosen` gives a plain module, besides the options for reading. */
const PLAIN_VERBS = ["read", "solve", "count"];
const PLAIN_OPTIONS = ["any", "limit", "time-limit"];

const asked = new Map<string, Promise<WebAssembly.Module>>();
const ready = new Map<string, WebAssembly.Module>();

async function compile(name: string): Promise<WebAssembly.Module> {
  try {
    // Streaming would need a host that knows the file's media type.
    const module = await WebAssembly.compile(await download(addressOf(name) ?? ""));
    ready.set(name, module);
    return module;
  } catch (error) {
    asked.delete(name);
    throw error;
  }
}

function load(wanted: string): Promise<WebAssembly.Module> {
  // A quick build has only the one.
  const name = addressOf(wanted) ? wanted : "whole";
  const loading = asked.get(name) ?? compile(name);
  asked.set(name, loading);
  return loading;
}

/** A link is read by the module that its puzzle will need. Any module can say what is wrong with one. */
async function kindOfLink(fragment: string): Promise<unknown> {
  const bytes = atob(
    fragment
      .replace(/^.*?\./, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/"),
  );
  const stream = new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]).stream();
  const start = await stream.pipeThrough(new DecompressionStream("deflate")).getReader().read();
  return /"kind":"(.*?)"/.exec(new TextDecoder().decode(start.value))?.[1];
}

function neededByCall({ verb, kind, format, inputs, options }: RawCall): string {
  const plain = plainFor(kind);
  // A text has no name, and a file may be a screenshot.
  if (!plain || format !== undefined || inputs.some(({ name }) => name !== "")) return "whole";
  return PLAIN_VERBS.includes(verb) && options.every(([name]) => PLAIN_OPTIONS.includes(name))
    ? plain
    : "text";
}

async function needed(verb: string, question: unknown): Promise<string> {
  if (verb === "call") return neededByCall(question as RawCall);
  if (verb === "generate" || verb === "decode") return "text";
  const { source, fragment } = question as { source?: Source; fragment?: string };
  const kind = fragment === undefined ? source?.kind : await kindOfLink(fragment).catch(() => undefined);
  return plainFor(kind) ?? [...asked.keys()][0] ?? "clocks";
}

export async function moduleFor(verb: string, question: unknown): Promise<WebAssembly.Module> {
  const name = await needed(verb, question);
  const text = name === "whole" ? undefined : ready.get("text");
  return ready.get("whole") ?? text ?? ready.get(name) ?? waitFor(load(name));
}

/** Fetches what every text puzzle needs, so that they all work offline. */
export function loadAhead() {
  // If it fails, whoever needs it asks again, and hears why.
  if (!asked.has("whole")) load("text").catch(() => undefined);
}
