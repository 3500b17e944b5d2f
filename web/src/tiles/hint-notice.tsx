import type { Hint } from "#wasm";

import { Button } from "../parts/button";
import { NoSolution, Notice } from "../parts/notice";
import { placeOf } from "../parts/words";

interface Props {
  hint: Hint;
  width: number;
  onLift: (tiles: number[]) => void;
}

export function HintNotice({ hint, width, onLift }: Props) {
  switch (hint.advice) {
    case "place":
      return (
        <Notice
          tone="info"
          title={`Tile ${hint.placed.tile + 1} goes at ${placeOf(hint.placed.cell, width)}`}
        >
          The board can be finished from here.
        </Notice>
      );
    case "lift": {
      const numbers = new Intl.ListFormat("en").format(hint.tiles.map((tile) => String(tile + 1)));
      return (
        <Notice tone="warning" title={`Take back ${hint.tiles.length > 1 ? "tiles" : "tile"} ${numbers}`}>
          <p>The board can’t be finished as it is. Any other tile can stay.</p>
          <Button onClick={() => onLift(hint.tiles)}>Put back in the tray</Button>
        </Notice>
      );
    }
    case "noSolution":
      return <NoSolution reason={null} />;
    case "alreadySolved":
      return null;
  }
}
