// The WebAssembly has 32-bit indices, no threads and a kernel of its own, and must still give every
// answer, count and error that a native build gives.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import type { Request, Source } from "#wasm";

import { lightsText, listOf, randomFrom, tilesText } from "../scripts/boards.js";
import { plainFor } from "../scripts/modules.js";
import { type Job, type Timed, askInBrowser, askNatively, job } from "../scripts/twins.js";
import { expect, projectFile, test } from "./page";

type Options = Record<string, string>;

const random = randomFrom(9);
const source = (kind: string, text: string, options: Options = {}): Source => ({ kind, text, options });
const example = (kind: string, name: string, options?: Options) =>
  source(kind, projectFile(`puzzles/${name}`).toString(), options);
const numbers = (count: number, bound: number) => listOf(count, () => random(bound));

const everyVerb = (source: Source): Request[] => [
  { read: { source } },
  { solve: { source } },
  { count: { source } },
];

function lights(side: number, states: number, options: Options = {}, state = () => random(states)) {
  return source("lights", lightsText({ width: side, height: side, state }), {
    states: String(states),
    ...options,
  });
}

function dials(count: number, moves: number, positions: number) {
  const steps = () =>
    numbers(count, positions)
      .map((steps, dial) => `${dial + 1} = ${steps}`)
      .join(", ");
  const table = listOf(moves, (move) => `m${move} = { ${steps()} }`).join("\n");
  return source(
    "dials",
    `positions = ${positions}\nstart = [${numbers(count, positions).join()}]\n[moves]\n${table}`,
  );
}

const tiles = (kind: string, side: number, colors: number) =>
  source(kind, tilesText({ side, colors, seed: 1 + random(1000), turned: kind === "edges" }));

const PUZZLES: Record<string, Source[]> = {
  clocks: listOf(20, () => source("clocks", numbers(9, 4).join(" "))),
  lights: [
    ...[4, 5, 19, 30, 39, 47, 61, 65, 130].map((side) => lights(side, 2, {}, () => 1)),
    ...[2, 3, 4, 6, 7, 128].flatMap((states) => [lights(5, states), lights(8, states, {}, () => 1)]),
    ...["x", "block", "row-column"].flatMap((pattern) => [
      lights(6, 2, { pattern }),
      lights(4, 3, { pattern, wrap: "on" }, () => 1),
    ]),
    source("lights", "2x2:edb7,f"),
  ],
  dials: [
    ...["clocks.toml", "four-cubes.toml", "hexagon.toml"].map((name) => example("dials", name)),
    ...[
      dials(20, 60, 2),
      dials(40, 60, 2),
      dials(10, 25, 3),
      dials(6, 14, 6),
      dials(4, 3, 12),
      dials(3, 3, 999_983),
      dials(2, 3, 65_536),
    ],
  ],
  "rubiks-clock": listOf(20, () => source("rubiks-clock", numbers(14, 12).join(" "))),
  tetravex: [
    example("tetravex", "tetravex-7x7.txt"),
    ...[
      [3, 10],
      [3, 2],
      [5, 4],
      [6, 5],
      [7, 8],
      [8, 12],
      [12, 60],
      [16, 120],
      [20, 400],
    ].map(([side = 0, colors = 0]) => tiles("tetravex", side, colors)),
    source("tetravex", "0000\n".repeat(100)),
  ],
  edges: [
    example("edges", "animals.csv"),
    example("edges", "framed.txt"),
    example("edges", "macmahon.txt", { frame: "0" }),
    ...[
      [3, 2],
      [4, 5],
      [5, 10],
      [6, 16],
      [12, 70],
      [20, 500],
    ].map(([side = 0, colors = 0]) => tiles("edges", side, colors)),
  ],
  photos: [example("photos", "photos.txt"), example("photos", "photos.txt", { flips: "on", layout: "on" })],
};

/** Sizes whose products pass 32 bits. */
const OVERSIZED = ["65536x65536", "4294967295", "65537x65537", "2147483650x2"].flatMap((size) => [
  source("lights", "0 1 0 1", { size }),
  source("tetravex", "1234 1234 1234 1234", { size }),
  source("edges", "1234\n1234\n1234\n1234", { size }),
  source("edges", `${size.replace("x", " ")}\n1 2 3 4`),
  source("photos", "ab\ncd", { size }),
  source("lights", `${size}:edb7,f`),
]);

function jigsaw(file: Buffer, options: Options): Job {
  const inputs = [{ name: "sheet.png", length: file.length }];
  const call = { verb: "solve", kind: "jigsaw", inputs, controls: options, format: "png" };
  return job({ call: { ...call, attachments: [], options: [], solutions: false } }, file.toString("base64"));
}

function corpusJobs(): Job[] {
  const corpus = process.env["NINEFOLD_CORPUS"];
  if (!corpus) return [];
  return ["clocks", "tetravex", "photos"].flatMap((kind) =>
    readdirSync(join(corpus, kind))
      .filter((name) => name.endsWith(".in"))
      .map((name) =>
        job({ solve: { source: source(kind, readFileSync(join(corpus, kind, name), "utf8")) } }),
      ),
  );
}

const sheet = projectFile("puzzles/jigsaw.png");
const GROUPS: Record<string, Job[]> = {
  ...Object.fromEntries(
    Object.entries(PUZZLES).map(([kind, sources]) => [
      kind,
      sources.flatMap(everyVerb).map((each) => job(each)),
    ]),
  ),
  jigsaw: (
    [{ rotate: "on" }, { rotate: "on", flips: "on" }, {}, { tile: "16", rotate: "on" }] as Options[]
  ).map((options) => jigsaw(sheet, options)),
  generators: ["tetravex", "edges"].flatMap((kind) =>
    listOf(5, (seed) => job({ generate: { source: source(kind, ""), side: 2 + seed, seed } })),
  ),
};

// The native build is compiled by the first test.
test.describe.configure({ timeout: 0 });

const outcome = ({ json, news }: Timed) => ({ json, news });

for (const [name, jobs] of Object.entries({ ...GROUPS, corpus: corpusJobs() })) {
  test(`${name}: the browser's replies are the native ones`, async ({ page }) => {
    test.skip(name === "corpus" && !process.env["NINEFOLD_CORPUS"], "needs NINEFOLD_CORPUS");
    expect(jobs).not.toEqual([]);
    const native = askNatively("dev", jobs);
    expect(native.filter(({ json }) => !json.startsWith('{"Ok"'))).toEqual([]);
    const light = name === "jigsaw" ? [] : [plainFor(name) ?? "text"];
    for (const module of [...light, "whole"]) {
      expect((await askInBrowser(page, jobs, module)).map(outcome), module).toEqual(native.map(outcome));
    }
  });
}

test("sizes past 32 bits are refused in the browser too", async ({ page }) => {
  const options: Options[] = [{ tile: "65536" }, { overlap: "4294967295" }, { size: "65537x65537" }];
  const jobs = [
    ...OVERSIZED.map((source) => job({ read: { source } })),
    ...options.map((each) => jigsaw(sheet, each)),
  ];
  const replies = await askInBrowser(page, jobs, "whole");
  expect(
    jobs.filter((_, index) => !replies[index]?.json.startsWith('{"Err"')).map(({ request }) => request),
  ).toEqual([]);
});
