// What the page needs to know of a kind of puzzle.

import type { ComponentType } from "preact";

import type { Source } from "#wasm";

import type { Desk } from "../state/desk";
import type { Pins } from "../state/work";

export interface ViewProps {
  kind: Kind;
  source: Source;
  /** An edit of the puzzle. The label follows "Undo". */
  onChange: (source: Source, label?: string) => void;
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
  /** The options that don't outlast their text. */
  pins?: Pins;
  View: ComponentType<ViewProps>;
  /** Puts the puzzle of a screenshot on the desk. If it fails, the text panel says why. */
  openPicture?: (file: File, desk: Desk) => Promise<void>;
}

export interface StageProps<Board> {
  /** The last source that could be read, and its board unless that is too large to draw. */
  source: Source;
  board: Board | null;
  /** Whether a newer source is being read. */
  isBusy: boolean;
  /** An edit of the puzzle. The label follows "Undo". */
  onChange: (source: Source, label?: string) => void;
}

/** A file of the examples folder, less the comments that the page's own words replace. */
export const bare = (file: string) => file.replace(/^(# .*\r?\n)+/, "");
