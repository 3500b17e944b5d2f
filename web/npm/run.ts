// Runs a job, and gathers its news into results.

import type { News, RawCall } from "../pkg/ninefold.js";
import type { Job } from "./job.js";
import { ask } from "./module.js";
import { type Extras, Result } from "./result.js";

/** Before any news is taken, says whether to take it, to pass over it, or to end the run there. */
export type Gate = (news: News) => "take" | "pass" | "end";

/** A stop may leave a verb with no report. */
const NOTHING = { case: 1, status: "stopped", json: '{"case":1,"status":"stopped"}', text: "" };

function typed(value: string): string | number | boolean {
  return value === "true" || (/^(0|[1-9]\d{0,14})$/.test(value) ? Number(value) : value);
}

export function run(job: Job, changes: Partial<RawCall>, gate: Gate): Result[] {
  const shared: Extras = { notes: [], outputs: [], options: {} };
  const [results, answers, extras] = [[] as Result[], new Map<number, string>(), [] as Extras[]];

  function onNews(news: News, bytes: Uint8Array): boolean {
    const verdict = gate(news);
    if (verdict !== "take") return verdict === "pass";
    if (news.type === "improved") job.improved?.(new Result(news, shared));
    if (news.type === "solution") answers.set(news.case, news.text.replace(/^\n+|\n+$/g, ""));
    if (news.type === "checkpoint") shared.checkpoint = news.text;
    if (news.type === "file") shared.outputs.push({ name: news.name, bytes });
    // A remark is about the report before it, or else about the whole input.
    if (news.type === "remark") (extras.at(-1) ?? shared).notes.push(news.text);
    if (news.type === "report") {
      const own = { ...shared, notes: [...shared.notes] };
      extras.push(own);
      results.push(new Result(news, own));
    }
    return true;
  }

  const listeners = { onNews, onProgress: job.progress };
  const { ending, needs } = ask<"call">({ call: { ...job.call, ...changes } }, job.bytes, listeners);
  for (const [name, values] of Object.entries(needs))
    shared.options[name] = values.length > 1 ? values : typed(values.join());
  extras.forEach((own, index) => {
    [own.answer, own.checkpoint] = [answers.get(results[index]?.case ?? 0), shared.checkpoint];
  });
  return ending === "stopped" && results.length === 0 ? [new Result(NOTHING, shared)] : results;
}
