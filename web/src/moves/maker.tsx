// A new puzzle, by the library's options for making one.

import type { Control } from "#wasm";

import { declared } from "../engine";
import { call, sourceOf } from "../engine/call";
import type { Search } from "../engine/use-search";
import { Button } from "../parts/button";
import { OptionInputs } from "../parts/option-inputs";
import { MAKING } from "../parts/solving";
import { useShown } from "../state/hooks";
import { type Work, withAttached } from "../state/work";

const recipeIn = (work: Work) => (work.attached["recipe"] ?? {}) as Record<string, string>;

export function Maker({ kind, search }: { kind: string; search: Search }) {
  const { desk, work } = useShown();
  const values = recipeIn(work);
  const set = ({ name }: Control, value: string) =>
    desk.type(`the choice of --${name}`, (work) =>
      withAttached(work, { recipe: { ...recipeIn(work), [name]: value } }),
    );

  function make() {
    search.run(MAKING, async (ask) => {
      const { seed = "", ...controls } = values;
      const made = await call(ask, {
        verb: "generate",
        kind,
        controls,
        options: { seed: seed.trim() || undefined },
      });
      desk.replace("the new puzzle", sourceOf(kind, made), { recipe: values });
      scrollTo({ top: 0 });
    });
  }

  return (
    <div class="maker">
      <details class="options">
        <summary>What a new puzzle is like</summary>
        <OptionInputs controls={declared[kind]?.generate ?? []} values={values} onChange={set} />
      </details>
      <Button onClick={make}>New puzzle</Button>
    </div>
  );
}
