// Writes arrays and objects as the text that the library reads.

import { refuse } from "./errors.js";

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** One cell. A name with a separator in it is quoted, so that it stays one. */
function word(cell: unknown): string {
  if (cell === null) return "_";
  if (typeof cell === "boolean" || typeof cell === "bigint") return String(BigInt(cell));
  if (typeof cell === "number") return String(cell);
  if (typeof cell !== "string")
    refuse(
      `${isList(cell) ? "a list" : typeof cell} stands where a cell should`,
      "give rows of numbers or strings, nested to one depth",
    );
  if (!cell.trim() || /["\r\n]/.test(cell))
    refuse(
      `${JSON.stringify(cell)} can't be a cell`,
      "give a number or a name, on one line and without quotes",
    );
  return /[\s,;]/.test(cell) ? `"${cell}"` : cell;
}

const depth = (value: unknown): number => (isList(value) ? 1 + depth(value[0]) : 0);

function listed(items: unknown): unknown[] {
  if (!isList(items)) refuse(`${typeof items} stands where a row should`, "nest all the cells to one depth");
  return Array.from(items);
}

/** Cells as a line, rows as lines, and grids with a blank line between them. */
export function grid(items: unknown): string {
  if (depth(items) > 2) return listed(items).map(grid).join("\n\n");
  const rows = (depth(items) > 1 ? listed(items) : [items]).map((row) => listed(row).map(word));
  // Quoted cells need commas, and then every row has them.
  const between = rows.flat().some((each) => each.startsWith('"')) ? "," : " ";
  return rows.map((words) => words.join(between)).join("\n");
}

/** Without brackets, a first row of two numbers could be taken for a size. */
export function puzzleGrid(items: unknown): string {
  const text = grid(items);
  const isNarrow = depth(items) === 2 && text.split("\n").every((row) => /^[\d_]+ [\d_]+$/.test(row));
  return isNarrow ? `[[${text.replaceAll("\n", "],\n[").replaceAll(" ", ",")}]]` : text;
}

function tomlValue(value: unknown): string {
  if (isList(value)) return `[${Array.from(value, tomlValue).join(", ")}]`;
  if (typeof value === "object" && value) return `{ ${toml(value, ", ")} }`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function toml(table: object, between = "\n"): string {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  const key = (name: string) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));
  return entries.map(([name, value]) => `${key(name)} = ${tomlValue(value)}`).join(between);
}
