// The general call: any verb, kind and option of the library, with all that it gives.

import type { News, RawReport, Source, Summary } from "#wasm";

import type { Ask } from "./lane";

type Scalar = string | number | boolean;

export interface Call<Fields> {
  verb: string;
  kind: string;
  /** The verb's operands in order: a text, or files. */
  inputs?: (string | File)[];
  /** As on the command line. A list repeats its option. */
  options?: Record<string, Scalar | Scalar[] | undefined>;
  /** More options, as the page's controls hold them in a `Source`. */
  controls?: Record<string, string>;
  /** The files that options name. */
  attachments?: File[];
  /** Only this one, from 0. */
  case?: number;
  /** The ending of a file to make, such as `png`. */
  format?: string;
  /** For `generate`: the solutions too. */
  solutions?: boolean;
  /** Hears each better board of a search for the best. */
  onImproved?: (report: Report<Fields>) => void;
}

export interface Report<Fields> {
  /** From 1. */
  case: number;
  status: string;
  /** As `--json` prints it. */
  fields: Fields;
  /** As the command prints it. */
  text: string;
}

export type Remark = Omit<Extract<News, { type: "remark" }>, "type">;

export interface Outcome<Fields> extends Summary {
  cases: number;
  reports: Report<Fields>[];
  solutions: Report<unknown>[];
  remarks: Remark[];
  /** What `format` asked for is the last. */
  files: File[];
}

const MEDIA_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
};

/** The part of a call that a source gives: the case that is shown, of its text with its options. */
export const about = ({ kind, text, options, case: shown }: Source) => ({
  kind,
  inputs: [text],
  controls: options,
  case: shown ?? 0,
});

/** The text that `read` or `generate` gave, with the options that it needs. */
export function sourceOf(kind: string, { reports, needs }: Outcome<unknown>): Source {
  const options = Object.entries(needs).map(
    ([name, values]) => [name, values.join(" ").replace(/^true$/, "on")] as const,
  );
  return {
    kind,
    text: reports.map(({ text }) => text).join(""),
    options: Object.fromEntries(options),
    case: 0,
  };
}

/** The caller knows which `Fields` its verb and kind report. */
export async function call<Fields = unknown>(ask: Ask, wanted: Call<Fields>): Promise<Outcome<Fields>> {
  const { verb, kind, format, controls = {}, attachments = [], solutions = false } = wanted;
  const inputs = (wanted.inputs ?? []).map((input) =>
    input instanceof File ? input : new File([input], ""),
  );
  const options = Object.entries(wanted.options ?? {}).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string] => [name, String(value)]),
  );
  const named = ({ name, size }: File) => ({ name, length: size });
  const parsed = ({ json, ...rest }: RawReport) => ({ ...rest, fields: JSON.parse(json || "{}") as Fields });

  const heard: Omit<Outcome<Fields>, keyof Summary> = {
    cases: 0,
    reports: [],
    solutions: [],
    remarks: [],
    files: [],
  };
  function onNews(news: News, bytes: Uint8Array<ArrayBuffer>) {
    if (news.type === "started") heard.cases = news.cases;
    if (news.type === "report") heard.reports.push(parsed(news));
    if (news.type === "solution") heard.solutions.push(parsed(news));
    if (news.type === "improved") wanted.onImproved?.(parsed(news));
    if (news.type === "remark") heard.remarks.push({ level: news.level, text: news.text });
    if (news.type === "file") {
      const type = MEDIA_TYPES[news.name.split(".").pop() ?? ""];
      heard.files.push(new File([bytes], news.name, { type }));
    }
  }
  const question = {
    ...{ verb, kind, options, controls, format, solutions, case: wanted.case },
    ...{ inputs: inputs.map(named), attachments: attachments.map(named) },
  };
  const summary = await ask("call", question, { attachment: new Blob([...inputs, ...attachments]), onNews });
  return { ...heard, ...summary };
}
