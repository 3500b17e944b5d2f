// What the page needs to know of a kind of puzzle.

import type { ComponentType } from "preact";

import type { Source } from "#wasm";

export interface ViewProps {
  kind: Kind;
  source: Source;
  onChange: (source: Source) => void;
}

export interface Kind {
  /** As on the command line. */
  name: string;
  title: string;
  about: string;
  /** A path for `Icon`. */
  icon: string;
  example: Partial<Pick<Source, "text" | "options">>;
  /** How to write the text. */
  format: string;
  /** Whether its lines should wrap, rather than keep the shape of a grid. */
  hasLongLines?: boolean;
  /** Short names for its options. One that has none goes by its help. */
  labels?: Record<string, string>;
  View: ComponentType<ViewProps>;
}

export interface StageProps<Board> {
  /** The last source that could be read, and its board unless that is too large to draw. */
  source: Source;
  board: Board | null;
  /** Whether a newer source is being read. */
  isBusy: boolean;
  onChange: (source: Source) => void;
}

/** A file of the examples folder, less the comments that the page's own words replace. */
export const bare = (file: string) => file.replace(/^(# .*\r?\n)+/, "");
