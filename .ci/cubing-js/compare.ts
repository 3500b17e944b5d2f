// Holds Rubik's Clock against cubing.js: a scramble means the same to both, and our answer solves it there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";

import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";

const CASES = 200;
const FRONT = "UR DR DL UL U R D L ULw URw DLw DRw MUL MUR MDR MDL".split(" ");
const PINS = [...FRONT, ...FRONT.map((name) => `B${name}`), "ALL", "F", "B"];
const ROTATIONS = ["y2", "x2", "z", "z2", "z'"];
/** The places in cubing.js of the 14 dials that state a position. */
const STATED = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 16];

const command = process.argv[2] ?? assert.fail("name the ninefold command");
const clock = (await puzzles["clock"]?.kpuzzle()) ?? assert.fail("cubing.js has no clock");

function ninefold(args: string, lines: string[] = []): string[] {
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync(command, args.split(" "), { input, encoding: "utf8" }).split("\n").slice(0, -1);
}

/** The 18 dials after these moves. Each counts from its own 12, whose mark turns with the puzzle by quarters. */
function hoursAfter(moves: string): number[] {
  const { DIALS, HOUR_MARKS } = clock.defaultPattern().applyAlg(moves).patternData;
  assert(DIALS && HOUR_MARKS);
  return DIALS.orientation.map((hour, dial) => (hour + 12 - 3 * (HOUR_MARKS.orientation[dial] ?? NaN)) % 12);
}

/** A seeded scramble of any names, as cubing.js prints it. */
function freeScramble(seed: number): string {
  const random = createHash("sha512").update(String(seed)).digest();
  const moves = Array.from({ length: 1 + (seed % 20) }, (_, index) => {
    const [kind = 0, name = 0, turn = 0] = random.subarray(3 * index);
    if (index > 0 && kind % 4 === 0) return ROTATIONS[name % ROTATIONS.length];
    return [PINS[name % PINS.length], turn % 7, turn < 128 ? "+" : "-"].join("");
  });
  return new Alg(moves.join(" ") + (seed % 3 === 0 ? " UR DL" : "")).toString();
}

const generated = ninefold(`generate rubiks-clock --notation cubing --seed 1 --cases ${String(CASES)}`);
const scrambles = [
  ...generated.filter(Boolean),
  ...Array.from({ length: CASES }, (_, seed) => freeScramble(seed)),
];
assert.equal(scrambles.length, 2 * CASES);

const positions = ninefold("read rubiks-clock", scrambles).filter(Boolean);
const answers = ninefold("solve rubiks-clock --notation cubing", scrambles);
scrambles.forEach((scramble, index) => {
  const hours = hoursAfter(scramble);
  assert.equal(positions[index], STATED.map((dial) => hours[dial]).join(" "), `the position of ${scramble}`);
  const both = `${scramble} ${answers[index] ?? assert.fail("an answer is missing")}`;
  assert.deepEqual(hoursAfter(both), Array(18).fill(0), `the dials after ${both}`);
});
console.log(`cubing.js agrees on ${String(scrambles.length)} scrambles and their answers`);
