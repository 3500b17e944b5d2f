// The keys of a draft: a number each, or a head and a tail for each picture, which can be named.

import { Button } from "../../parts/button";
import { ICONS } from "../../parts/icon";
import { EdgeKey } from "../edge-picker";
import type { Looks } from "../looks";
import { type Draft, HALVES, type Key, colorsOf, edgeOf, entered, erased } from "./draft";

const MAX_COLORS = 40;
const MAX_NAME = 20;

export type Edit = (change: (draft: Draft) => Draft) => void;

export function Keys({ draft, looks, edit }: { draft: Draft; looks: Looks; edit: Edit }) {
  const hasHalves = draft.style === "head-and-tail";
  const button = (key: Key) => (
    <EdgeKey
      key={`${key.color} ${key.half}`}
      edge={edgeOf(draft, key)}
      looks={looks}
      short={hasHalves ? HALVES[key.half] : undefined}
      onClick={() => edit((old) => entered(old, key))}
    />
  );
  const picture = (color: number) => (
    <div key={color} class="picture-keys">
      <input
        type="text"
        aria-label={`Name of picture ${color}`}
        placeholder={`Picture ${color}`}
        maxLength={MAX_NAME}
        autocapitalize="off"
        spellcheck={false}
        value={draft.names[color] ?? ""}
        onInput={({ currentTarget: { value } }) =>
          edit((old) => ({ ...old, names: { ...old.names, [color]: value } }))
        }
      />
      {button({ color, half: 0 })}
      {button({ color, half: 1 })}
    </div>
  );
  return (
    <div>
      <div class="keypad" role="group" aria-label="Edges">
        {colorsOf(draft).map((color) => (hasHalves ? picture(color) : button({ color, half: 0 })))}
      </div>
      <div class="tile-tools">
        <Button look="quiet" icon={ICONS.back} onClick={() => edit(erased)}>
          Erase
        </Button>
        <Button
          look="quiet"
          icon={ICONS.plus}
          isOff={draft.colors >= MAX_COLORS}
          onClick={() => edit((old) => ({ ...old, colors: old.colors + 1 }))}
        >
          Another {hasHalves ? "picture" : "number"}
        </Button>
      </div>
    </div>
  );
}
