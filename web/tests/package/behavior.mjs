// What the manual's examples don't show. It is run beside the installed package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  InputError,
  KINDS,
  check,
  count,
  countCases,
  generate,
  generateCases,
  merge,
  read,
  solve,
  solveCases,
  validate,
} from "ninefold";

const CLOCKS = "9 9 12 / 6 6 6 / 6 3 6";
const MACMAHON = readFileSync("puzzles/macmahon.txt");
const SHEET = readFileSync("puzzles/jigsaw.png");
const start = (bytes, length) => Buffer.from(bytes).toString("latin1", 0, length);
const refuses = (call, message) =>
  assert.throws(call, (error) => error instanceof InputError && message.test(error.message));

test("every kind of text puzzle is made, read, solved, counted and checked", () => {
  for (const kind of KINDS.filter((kind) => kind !== "jigsaw")) {
    const puzzle = generate(kind, { seed: 5, answer: true });
    assert.equal(solve(kind, read(kind, puzzle)).json, solve(kind, puzzle).json);
    assert.equal(check(kind, puzzle, solve(kind, puzzle)).status, "right");
    assert.equal(check(kind, puzzle, puzzle.answer).status, "right");
    assert.ok(count(kind, puzzle).count > 0n);
  }
});

test("puzzles differ unless they have a seed", () => {
  const seeds = Array.from({ length: 5 }, () => generate("lights").seed);
  assert.ok(new Set(seeds).size > 1);
  assert.equal(generate("lights", { seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
});

test("a count keeps all its digits", () => {
  const result = count("lights", Array(79).fill(Array(79).fill(1)));
  assert.equal(result.count, 2n ** 64n);
  assert.equal(JSON.parse(JSON.stringify(result)).count, "18446744073709551616");
});

test("shards add up, and a checkpoint is taken up again", () => {
  const puzzle = generate("tetravex", { size: 4, colors: 3, seed: 1 });
  const whole = count("tetravex", puzzle, { checkpoint: true });
  const shards = [1, 2, 3].map((index) => count("tetravex", puzzle, { shard: [index, 3] }));
  assert.equal(merge(shards, { puzzle }).count, whole.count);
  const again = count("tetravex", puzzle, { checkpoint: whole.checkpoint });
  assert.equal(again.count, whole.count);
  assert.match(again.notes.join(), /going on from/);
});

test("an iterator gives each case once, over many slices", () => {
  const cases = [...generateCases("clocks", { cases: 10_000, seed: 1 })];
  const results = [...solveCases("clocks", cases.join("\n\n"))];
  assert.deepEqual(
    results.map((result) => result.case),
    cases.map((puzzle) => puzzle.case),
  );
  assert.equal(results.at(-1).json.replace("10000", "1"), solve("clocks", cases.at(-1)).json);
  refuses(() => solve("clocks", `${CLOCKS}\n\n${CLOCKS}`), /solveCases/);
});

test("a list has each solution once, over many slices", () => {
  const puzzle = generate("tetravex", { size: 4, colors: 2, seed: 1 });
  const listed = [...solve("tetravex", puzzle, { all: true })].map(String);
  assert.equal(BigInt(new Set(listed).size), count("tetravex", puzzle).count);
  assert.equal(new Set(listed).size, listed.length);
  assert.deepEqual([...solve("tetravex", "1234 5678 1234 5678", { all: true })], []);
});

test("a time limit is for all the cases", () => {
  const endless = generateCases("tetravex", { size: 14, colors: 14, cases: 2, seed: 1 });
  const results = [
    ...countCases(
      "tetravex",
      [...endless].map((puzzle) => `14\n${String(puzzle).replace(/^1\n/, "")}`),
      { timeLimit: 0.2 },
    ),
  ];
  assert.deepEqual(
    results.map(({ status }) => status),
    ["stopped", "stopped"],
  );
  assert.equal(
    [...solve("edges", MACMAHON, { frame: 0, all: true, timeLimit: 0.2 })].at(-1).status,
    "stopped",
  );
});

test("what a callback throws ends the search, and does no harm", () => {
  const progress = () => {
    assert.equal(String(solve("clocks", CLOCKS)), "4 5 8 9");
    throw new RangeError("enough");
  };
  assert.throws(() => solve("lights", generate("lights", { size: 79, seed: 1 }), { progress }), RangeError);
  assert.equal(String(solve("clocks", CLOCKS)), "4 5 8 9");
});

test("the best board improves, and can be gone on from", () => {
  const [puzzle, seen] = [generate("tetravex", { size: 3, unsolvable: true, seed: 1 }), []];
  const best = solve("tetravex", puzzle, { best: true, improved: ({ matched }) => seen.push(matched) });
  assert.deepEqual([best.status, seen.at(-1)], ["best", best.matched]);
  assert.equal(solve("tetravex", puzzle, { best: true, from: best }).matched, best.matched);
});

test("files are made in each format", () => {
  assert.equal(start(solve("clocks", CLOCKS, { format: "svg" }).output, 4), "<svg");
  assert.equal(start(generate("edges", { format: "pdf", paper: "letter" }).output, 5), "%PDF-");
  const drawn = [...solveCases("clocks", `${CLOCKS}\n\n${CLOCKS}`, { format: "png" })];
  assert.deepEqual(
    drawn.map(({ outputs }) => outputs.map(({ bytes }) => start(bytes, 4))),
    [["\x89PNG"], ["\x89PNG"]],
  );
  refuses(() => count("clocks", CLOCKS, { format: "png" }), /makes no file/);
});

test("a suite's inputs are valid, and its answers pass the judge", () => {
  const [{ outputs }] = generateCases("clocks", { suite: "tests", seed: 1 });
  const [input, answer] = [".in", ".ans"].map((ending) => outputs.find(({ name }) => name.endsWith(ending)));
  assert.equal(validate("clocks", input).status, "valid");
  assert.equal(check("clocks", input, answer, { jury: answer }).status, "right");
  assert.equal(validate("clocks", "9 9 12").status, "invalid");
});

test("a jigsaw's layout is applied again", () => {
  const solved = solve("jigsaw", SHEET, { rotate: true, format: "bmp" });
  assert.deepEqual(solve("jigsaw", SHEET, { apply: solved, format: "bmp" }).output, solved.output);
});

test("mistakes are told in JavaScript's terms", () => {
  refuses(() => solve("light", "0"), /no kind `light`.*\n.*lights/);
  refuses(() => solve(CLOCKS), /the kind is missing/);
  refuses(() => solve("clocks"), /give the puzzle/);
  refuses(() => solve("clocks", 7), /can't be read/);
  refuses(() => solve("lights", [[0, 1], 1]), /where a row should/);
  refuses(() => solve("lights", "0", { state: 3 }), /no option `state`.*\n.*`states`.*`timeLimit`/);
  refuses(() => solve("lights", "0", { states: {} }), /`states`/);
  refuses(() => solveCases("clocks", "1 2"), /^<puzzle>:1:/);
  refuses(() => solve("jigsaw", "photo.png"), /no picture/);
  refuses(
    () => solve("jigsaw", { name: "half.png", bytes: SHEET.subarray(0, 9000) }),
    /^half.png: the file is damaged/,
  );
});

test("rows are never a size, and share their separator", () => {
  const rows = (text) => text.split("/").map((row) => [...row].map(Number));
  refuses(() => solve("lights", rows("22/01/11")), /`2` is not a state/);
  assert.equal(String(read("lights", rows("01/11"))), "0 1\n1 1");
  const tiles = [["red fox", "a", "b", "c"], ...Array.from({ length: 3 }, () => ["a", "a", "a", "a"])];
  assert.equal(read("edges", tiles).status, "read");
});
