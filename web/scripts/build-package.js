// Builds the npm package into lib/: npm/ compiled, and a function for each verb with types from the library's tables.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { askWhole } from "./ask.js";
import { WEB } from "./toolchain.js";

/** @import { ActionEntry, OptionEntry, VerbEntry } from "#wasm" */

const LIB = join(WEB, "lib");
const comment = (/** @type {string} */ text) => `/** ${text.replaceAll("*/", "* /")} */`;
const camel = (/** @type {string} */ name) => name.replace(/-./g, (joint) => joint.slice(1).toUpperCase());

/** @param {OptionEntry} option */
function optionType({ type, choices, valueName, isRepeated }) {
  const named = choices.map((choice) => JSON.stringify(choice));
  const file = valueName.includes("=") ? "readonly [string | number, Picture]" : "Text | true";
  const text = valueName.endsWith("FILE")
    ? file
    : [...named, "(string & {})", "number", "bigint", "Rows"].join(" | ");
  const one = { switch: "boolean", number: "number | bigint", choice: named.join(" | "), text }[type];
  return isRepeated ? `${one} | readonly (${one})[]` : one;
}

/** @param {OptionEntry} option */
function property(option) {
  const facts = [
    option.type === "text" && `[${option.valueName}]`,
    option.default && `[default: ${option.default}]`,
  ];
  const help = comment([option.help, ...facts].filter(Boolean).join(" "));
  const type = option.isRequired ? `: ${optionType(option)}` : `?: ${optionType(option)} | undefined`;
  return `      ${help}\n      ${camel(option.name)}${type};\n`;
}

/** @param {string} verb @param {ActionEntry} action */
function parameters(verb, { kind, operands, options }) {
  const inputs = operands.map(({ name, isPicture, isRepeated }) => {
    const one = isPicture ? "Picture" : "Text";
    return `${name}: ${one}${isRepeated ? ` | readonly ${one}[]` : ""}`;
  });
  const mark = options.some((option) => option.isRequired) ? "" : "?";
  return [...inputs, `options${mark}: Options["${verb}"]["${kind}"]`].join(", ");
}

/** An interface with a member for each verb and kind. */
function table(
  /** @type {VerbEntry[]} */ verbs,
  /** @type {(verb: string, action: ActionEntry) => string} */ type,
) {
  const member = (/** @type {VerbEntry} */ { name, actions }) =>
    `  ${name}: {\n${actions.map((action) => `    "${action.kind}": ${type(name, action)};\n`).join("")}  };\n`;
  return `{\n${verbs.map(member).join("")}}`;
}

/** @param {VerbEntry} verb */
function functions({ name, about, actions }) {
  const result = ["count", "merge"].includes(name) ? "Result & { readonly count: bigint }" : "Result";
  const summary = comment(`${about.replace("Print", "Give")}.`);
  if (actions.every(({ kind }) => kind === "")) {
    return {
      code: [`export const ${name} = (...values) => one("${name}", "", values);`],
      types: [summary, `export function ${name}(...values: Arguments["${name}"][""]): ${result};`],
    };
  }
  const generic = `<K extends keyof Arguments["${name}"]>(kind: K`;
  const signature = `${generic}, ...values: Arguments["${name}"][K])`;
  const listing = [
    comment("Iterate over a puzzle's solutions."),
    `export function ${name}${generic}, puzzle: Text, options: Options["${name}"][K] & { all: true }): IterableIterator<Result>;`,
  ];
  return {
    code: [
      `export const ${name} = (kind, ...values) => one("${name}", kind, values);`,
      `export const ${name}Cases = (kind, ...values) => each("${name}", kind, values);`,
    ],
    types: [
      ...(actions.some(({ options }) => options.some((option) => option.name === "all")) ? listing : []),
      summary,
      `export function ${name}${signature}: ${result};`,
      comment(`As \`${name}\`, with a result for each case of the input.`),
      `export function ${name}Cases${signature}: IterableIterator<${result}>;`,
    ],
  };
}

const verbs = await askWhole("catalog");
const kinds = JSON.stringify(
  [...new Set(verbs.flatMap(({ actions }) => actions.map(({ kind }) => kind)))].filter(Boolean),
);
const classes = [
  'export { InputError, InternalError } from "./errors.js";',
  'export { Result } from "./result.js";',
];
const offered = (/** @type {ActionEntry} */ { options }) =>
  options.filter(({ isHidden }) => !isHidden).map(property);
const files = {
  "index.js": [
    'import { each, one } from "./verbs.js";',
    ...classes,
    `export const KINDS = Object.freeze(${kinds});`,
    ...verbs.flatMap((verb) => functions(verb).code),
  ],
  "index.d.ts": [
    'import type { Picture, Rows, Text } from "./inputs.js";',
    'import type { CommonOptions } from "./job.js";',
    'import type { Result } from "./result.js";',
    ...classes,
    'export type { Bytes, Cell, Picture, Rows, Text } from "./inputs.js";',
    'export type { CommonOptions, Progress } from "./job.js";',
    'export type { NamedBytes } from "./result.js";',
    `export const KINDS: readonly ${kinds};`,
    "export type Kind = (typeof KINDS)[number];",
    `export interface Options ${table(verbs, (_, action) => `CommonOptions & {\n${offered(action).join("")}    }`)}`,
    `export interface Arguments ${table(verbs, (verb, action) => `[${parameters(verb, action)}]`)}`,
    ...verbs.flatMap((verb) => functions(verb).types),
  ],
  "node.js": ['import "./load-node.js";', 'export * from "./index.js";'],
  "browser.js": ['import "./load-browser.js";', 'export * from "./index.js";'],
};

rmSync(LIB, { recursive: true, force: true });
execFileSync(
  process.execPath,
  [join(WEB, "node_modules/typescript/bin/tsc"), "--project", join(WEB, "npm")],
  { stdio: "inherit" },
);
for (const [name, lines] of Object.entries(files)) writeFileSync(join(LIB, name), `${lines.join("\n")}\n`);
copyFileSync(join(WEB, "../LICENSE"), join(LIB, "LICENSE"));
copyFileSync(join(WEB, "../src/draw/font/OFL.txt"), join(LIB, "OFL.txt"));
