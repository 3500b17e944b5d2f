import { useState } from "preact/hooks";

import type { Source } from "#wasm";

import { declared } from "../engine";
import type { Search } from "../engine/use-search";
import { Button } from "../parts/button";
import { Choice, Counter } from "../parts/controls";
import { MAKING } from "../parts/solving";
import { capitalized } from "../parts/words";
import { useShown } from "../state/hooks";

/** Larger boards with one solution are slow to make, and no fun to play. */
const [MIN_SIDE, MAX_SIDE] = [2, 6];

interface Props {
  source: Source;
  search: Search;
}

export function NewPuzzle({ source, search }: Props) {
  const { desk } = useShown();
  const named = declared[source.kind]?.generate.find(({ name }) => name === "style")?.choices ?? [];
  const styles = named.map(([name]): [string, string] => [name, capitalized(name.replaceAll("-", " "))]);
  const [side, setSide] = useState(3);
  const [style, setStyle] = useState(styles[0]?.[0]);

  function make() {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    search.run(MAKING, async (ask) =>
      desk.replace("the new puzzle", await ask("generate", { source, side, style, seed })),
    );
  }

  return (
    <div class="new-puzzle">
      <div>
        <h2>Play another</h2>
        <p class="help">Each has exactly one solution.</p>
      </div>
      <Counter label="Tiles across" value={side} min={MIN_SIDE} max={MAX_SIDE} onChange={setSide} />
      {style !== undefined && (
        <label class="tool">
          <span>Edges</span>
          <Choice choices={styles} value={style} onChange={setStyle} />
        </label>
      )}
      <Button onClick={make}>New puzzle</Button>
    </div>
  );
}
