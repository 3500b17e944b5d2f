// One tile, enlarged, with what each of its digits was read as.

import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../../parts/button";
import { Choice } from "../../parts/controls";
import { capitalized, range } from "../../parts/words";
import { type Change, SIDES } from "../../tiles/report";
import type { Ground } from "../crop";
import { TileCrop, isGuessed } from "./table";

const DIGITS = range(10).map(String);

interface Props {
  ground: Ground;
  tile: number;
  digits: string[];
  onChange: (change: Change) => void;
  /** `isChecked` unless the user backed out. */
  onClose: (isChecked: boolean) => void;
}

export function Corrector({ ground, tile, digits, onChange, onClose }: Props) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialogRef.current?.showModal(), []);
  return (
    <dialog
      ref={dialogRef}
      class="card corrector"
      aria-labelledby="corrector-title"
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue === "checked")}
    >
      <h2 id="corrector-title">The digits of tile {tile + 1}</h2>
      <div class="compass">
        <TileCrop ground={ground} tile={tile} />
        {SIDES.map((side, at) => (
          <label key={side} style={{ gridArea: side }}>
            <span>
              {capitalized(side)}
              {isGuessed(ground, tile, side) && <b> (a guess)</b>}
            </span>
            <Choice
              choices={[...new Set([...DIGITS, ...digits])].map((digit) => [digit, digit])}
              value={digits[at] ?? ""}
              onChange={(color) => onChange({ tile: tile + 1, side, color })}
            />
          </label>
        ))}
      </div>
      <Button look="primary" onClick={() => dialogRef.current?.close("checked")}>
        Done
      </Button>
    </dialog>
  );
}
