// The WebAssembly's modules, from the lightest up: the plain ones, `text` and `whole`.

/** Each reads, solves and counts these kinds, which are features of the crate. */
export const PLAIN = {
  clocks: ["clocks", "rubiks-clock"],
  lights: ["lights"],
  dials: ["dials"],
  tetravex: ["tetravex"],
  edges: ["edges"],
  photos: ["photos"],
};

/** The lightest module for a kind of text puzzle. */
export const plainFor = (/** @type {unknown} */ kind) =>
  Object.entries(PLAIN).find(([, kinds]) => kinds.some((own) => own === kind))?.[0];
