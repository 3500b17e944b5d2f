// What the function of each verb does: give one result, or an iterator over several.
//
// WebAssembly can't wait in the middle of a search. So an iterator runs in slices: it ends a run after a while, and
// starts the next at the first case that is left. A list of solutions has to find its earlier ones again, so its
// slices grow.

import type { RawCall } from "../pkg/ninefold.js";
import { refuse } from "./errors.js";
import { type Job, jobOf } from "./job.js";
import type { Result } from "./result.js";
import { type Gate, run } from "./run.js";

const SLICE_MS = 50;
/** A slice is at least this many times as long as it took to get back to where the last one ended. */
const GROWTH = 3;
/** The verbs that can start at any case. */
const RESUMABLE = ["solve", "count"];

const option = ({ call }: Job, name: string) => call.options.find(([own]) => own === name)?.[1];
const isListing = (job: Job) =>
  job.call.verb === "solve" && ["true", "on"].includes(option(job, "all") ?? "");

/** The job's options once it has searched for so long. */
function optionsAfter({ call }: Job, spentMs: number): RawCall["options"] {
  const left = (limit: string) => String(Math.max(0, Number(limit) - spentMs / 1000));
  return call.options.map(([name, value]) => [
    name,
    name === "time-limit" && spentMs > 0 ? left(value) : value,
  ]);
}

function slice(job: Job, from: { case: number; listed: number }, spentMs: number) {
  const [startedAt, isList] = [performance.now(), isListing(job)];
  let [toPass, taken, endAt, isCut] = [from.listed, 0, Infinity, false];
  const gate: Gate = (news) => {
    if (news.type === "report" && toPass > 0 && news.status !== "stopped") return (toPass--, "pass");
    const now = performance.now();
    const isNew = news.type === (isList ? "report" : "searching");
    if (isNew && endAt === Infinity) endAt = now + Math.max(SLICE_MS, GROWTH * (now - startedAt));
    // Each result that is drawn gets a file of its own.
    isCut ||= isNew && taken > 0 && (now > endAt || job.call.format !== undefined);
    if (news.type === "report") taken++;
    return isCut && news.type !== "file" ? "end" : "take";
  };
  const found = run(job, { skippedCases: from.case - 1, options: optionsAfter(job, spentMs) }, gate);
  return { results: found, isCut, ms: performance.now() - startedAt };
}

function* slices(job: Job, first: ReturnType<typeof slice>): Generator<Result, void, undefined> {
  let [latest, from, spentMs] = [first, { case: 1, listed: 0 }, 0];
  for (;;) {
    for (const result of latest.results) {
      const listed = result.case === from.case ? from.listed + 1 : 1;
      from = isListing(job) ? { case: result.case, listed } : { case: result.case + 1, listed: 0 };
      yield result;
    }
    if (!latest.isCut) return;
    latest = slice(job, from, (spentMs += latest.ms));
  }
}

/** The first slice is run at once, so that bad input throws here. */
function results(job: Job): IterableIterator<Result> {
  if (!RESUMABLE.includes(job.call.verb) || option(job, "checkpoint"))
    return run(job, {}, () => "take").values();
  return slices(job, slice(job, { case: 1, listed: 0 }, 0));
}

function refuseSeveral(verb: string, several: string): never {
  refuse(
    `${verb} is for one case, and there are ${several}`,
    `${verb}Cases takes the same arguments, and iterates over the results`,
  );
}

/** A list has no item for a puzzle without solutions. */
function* solutions(all: Iterable<Result>) {
  for (const result of all) if (result.status !== "no_solution") yield result;
}

export function one(verb: string, kind: unknown, values: unknown[]): Result | IterableIterator<Result> {
  const job = jobOf(verb, kind, values);
  const isList = isListing(job);
  const found = run(job, {}, (news) => {
    if (news.type !== "started") return "take";
    if (news.cases > 1) refuseSeveral(verb, String(news.cases));
    return isList ? "end" : "take";
  });
  if (isList) return solutions(results(job));
  const [only, ...more] = found;
  return only && more.length === 0 ? only : refuseSeveral(verb, "several results");
}

export const each = (verb: string, kind: unknown, values: unknown[]) => results(jobOf(verb, kind, values));
