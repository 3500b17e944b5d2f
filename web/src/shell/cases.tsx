// A text with several cases: which one is shown.

import type { Source } from "#wasm";

import { Counter } from "../parts/controls";
import { useShown } from "../state/hooks";
import { caseOf, withSource } from "../state/work";

interface Props {
  source: Source;
  count: number;
  /** From 0. */
  shown: number;
}

export function Cases({ count, shown }: Props) {
  const { desk } = useShown();
  const within = (index: number) => Math.max(0, Math.min(index, count - 1));
  const move = (by: number) =>
    desk.change("the change of case", (work) =>
      withSource(work, { ...work.source, case: within(within(caseOf(work.source)) + by) }),
    );
  return (
    <div class="tools">
      <Counter
        label={`Case (of ${count})`}
        verbs={["Previous case", "Next case"]}
        value={shown + 1}
        max={count}
        onChange={(number) => move(number - 1 - shown)}
      />
    </div>
  );
}
