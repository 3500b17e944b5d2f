// The options that say how to read the puzzle.

import type { Control } from "#wasm";

import { declared } from "../engine";
import { OptionInputs } from "../parts/option-inputs";
import { useShown } from "../state/hooks";
import { withOptions, withSource } from "../state/work";
import type { ViewProps } from "./kind";

export function OptionsPanel({ kind, source }: ViewProps) {
  const { desk } = useShown();
  const options = declared[kind.name]?.read ?? [];
  if (options.length === 0) return null;
  const set = ({ name, type }: Control, value: string) =>
    desk.type(
      `the change of --${name}`,
      (work) => withSource(work, withOptions(work.source, { [name]: value })),
      type === "switch" || type === "choice",
    );
  return (
    <section class="card options" aria-labelledby="options-title">
      <h2 id="options-title">Options</h2>
      <OptionInputs controls={options} values={source.options ?? {}} labels={kind.labels} onChange={set} />
    </section>
  );
}
