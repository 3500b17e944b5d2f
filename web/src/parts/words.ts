export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** The library writes clauses, as a terminal shows them. */
export const capitalized = (clause: string) => clause.charAt(0).toUpperCase() + clause.slice(1);

export const sentence = (clause: string) => capitalized(clause) + (/[.?]$|\n/.test(clause) ? "" : ".");

/** A cell as people count it. */
export const placeOf = (cell: number, width: number) =>
  `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

/** Never rounded up, so that 100% means all. */
export const percent = (share: number) => `${Math.floor(share * 100)}%`;

export const range = (length: number) => Array.from({ length }, (_, index) => index);
