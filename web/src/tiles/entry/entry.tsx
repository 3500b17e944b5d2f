// Entering a cardboard puzzle tile by tile, with a tap for each edge.

import type { TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../../parts/button";
import { Choice, Counter } from "../../parts/controls";
import { Grid } from "../../parts/grid";
import { capitalized, plural, range } from "../../parts/words";
import { TileSides } from "../edge-picker";
import { Legend } from "../legend";
import { looksOf } from "../looks";
import { SIDES } from "../report";
import { Tile, describeTile } from "../tile";
import {
  type Draft,
  type Style,
  blanks,
  colorsOf,
  cursorOf,
  edgeOf,
  entered,
  erased,
  repeatedName,
  tileOf,
} from "./draft";
import { type Edit, Keys } from "./keys";

const [MIN_SIDE, MAX_SIDE] = [2, 16];
const LISTED_IN_ROW = 5;

/** The lengths of the rows in which so many tiles are listed. */
const rowsOf = (tiles: number) =>
  range(Math.ceil(tiles / LISTED_IN_ROW)).map((row) => Math.min(LISTED_IN_ROW, tiles - row * LISTED_IN_ROW));

const STYLES: Record<Style, { name: string; help: string }> = {
  "head-and-tail": { name: "Heads and tails", help: "Call one half of each picture its head." },
  plain: { name: "Equal colors", help: "Give each color a number." },
  framed: { name: "Colors in a frame", help: "Give each color a number. The frame’s is 0." },
  digits: { name: "", help: "" },
};

interface Props {
  draft: Draft;
  edit: Edit;
  onCursor: (edge: number) => void;
  onDone: () => void;
  onCancel: () => void;
}

function Shape({ draft, edit }: Pick<Props, "draft" | "edit">) {
  const styles = Object.entries(STYLES).flatMap(([style, { name }]): [string, string][] =>
    name ? [[style, name]] : [],
  );
  const counter = (label: string, side: "width" | "height") => (
    <Counter
      label={label}
      value={draft[side]}
      min={MIN_SIDE}
      max={MAX_SIDE}
      onChange={(value) =>
        edit((old) => ({ ...old, [side]: value, cursor: blanks({ ...old, [side]: value })[0] ?? 0 }))
      }
    />
  );
  return (
    <div class="tools">
      {counter("Tiles across", "width")}
      {counter("Tiles down", "height")}
      {draft.style !== "digits" && (
        <label class="tool">
          <span>Edges</span>
          <Choice
            choices={styles}
            value={draft.style}
            onChange={(style) => edit((old) => ({ ...old, style: style as Style }))}
          />
        </label>
      )}
    </div>
  );
}

export function Entry({ draft, edit, onCursor, onDone, onCancel }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    // On a phone the keys would be below the fold.
    heading.current?.scrollIntoView();
  }, []);
  const [cursor, tiles, left] = [cursorOf(draft), draft.width * draft.height, blanks(draft)];
  const [tile, side, repeated] = [Math.floor(cursor / 4), cursor % 4, repeatedName(draft)];
  const keys = colorsOf(draft).flatMap((color) =>
    ([0, 1] as const).map((half) => edgeOf(draft, { color, half })),
  );
  const looks = looksOf({ tiles: [keys], frame: draft.style === "framed" ? (keys[0] ?? null) : null });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || (event.target as Element).matches("input, select")) return;
    const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
    const color = colorsOf(draft).find((color) => String(color) === digit);
    const half = event.shiftKey && draft.style === "head-and-tail" ? 1 : 0;
    if (event.key === "Backspace") edit(erased);
    else if (color !== undefined) edit((old) => entered(old, { color, half }));
  }

  return (
    <section class="card entry" aria-labelledby="entry-title" onKeyDown={onKeyDown}>
      <h2 id="entry-title" ref={heading} tabIndex={-1}>
        Enter your tiles
      </h2>
      <p class="help">
        Take them in any order, and go clockwise from the top of each. {STYLES[draft.style].help}
        <span class="keys">
          You can type the numbers{draft.style === "head-and-tail" && ", with Shift for a tail"}.
        </span>
      </p>
      <Shape draft={draft} edit={edit} />
      <p class="cursor" role="status">
        <b>
          Tile {tile + 1} of {tiles}
        </b>
        , {SIDES[side]} edge{left.length === 0 && ". All are entered."}
      </p>
      <div class="edge-picker">
        <TileSides
          tile={tile}
          edges={tileOf(draft, tile)}
          looks={looks}
          side={side}
          onSide={(to) => onCursor(4 * tile + to)}
        />
        <Keys draft={draft} looks={looks} edit={edit} />
      </div>
      <Grid label="Tiles so far" class="slots tray" columns={rowsOf(tiles)} count={tiles}>
        {(each, tabIndex) => (
          <button
            type="button"
            class="slot"
            tabIndex={tabIndex}
            aria-label={capitalized(describeTile(each, tileOf(draft, each)))}
            aria-pressed={each === tile}
            onClick={() => onCursor(4 * each)}
          >
            <Tile tile={each} edges={tileOf(draft, each)} looks={looks} />
          </button>
        )}
      </Grid>
      <Legend looks={looks} />
      <div class="actions">
        <Button look="primary" isOff={left.length > 0 || repeated !== undefined} onClick={onDone}>
          Use these tiles
        </Button>
        <span class="spacer" />
        <Button look="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </div>
      <p class="help" aria-live={repeated === undefined ? "off" : "polite"}>
        {repeated !== undefined && `Two pictures are called “${repeated}”. Rename one. `}
        {left.length > 0 && `${plural(left.length, "edge")} to go.`}
      </p>
    </section>
  );
}
