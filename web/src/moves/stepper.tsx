// An answer, a step at a time. Nothing here moves from one step to the next, so Next stays under the thumb.

import type { Step } from "#wasm";

import { Button } from "../parts/button";
import { Grid } from "../parts/grid";
import { ICONS, Icon } from "../parts/icon";
import type { Walk } from "./walk";

const SOLVED = "The puzzle is solved.";

interface Props {
  steps: Step[];
  walk: Walk;
  /** The number of the next step, if there is one. */
  next: number | undefined;
}

interface BarProps extends Props {
  isBusy: boolean;
  isSolved: boolean;
  onBack: () => void;
  onNext: () => void;
}

export function StepBar({ steps, walk, next, isBusy, isSolved, onBack, onNext }: BarProps) {
  const step = steps[next ?? -1];
  const count = walk.isHint ? "Next move" : `Step ${walk.made.length + 1} of ${steps.length}`;
  const longest = steps.reduce((most, { words }) => (words.length > most.length ? words : most), SOLVED);
  return (
    <div class="step">
      <p role="status" aria-busy={isBusy}>
        <span>{step ? count : "Done"}</span>{" "}
        <strong data-room={longest}>
          <b>{step?.words ?? (isSolved && SOLVED)}</b>
        </strong>
      </p>
      <Button icon={ICONS.back} label="Previous step" isOff={walk.made.length === 0} onClick={onBack} />
      <Button label="Next step" isOff={!step} onClick={onNext}>
        Next
        <Icon path={ICONS.next} />
      </Button>
    </div>
  );
}

export function StepList({ steps, walk, next, onChoose }: Props & { onChoose: (step: number) => void }) {
  const made = new Set(walk.made);
  return (
    <Grid label="Steps" class="chips" count={steps.length}>
      {(index, tabIndex) => {
        const { name, times } = steps[index]?.move ?? { name: "", times: 1 };
        return (
          <button
            type="button"
            class={made.has(index) ? "made" : undefined}
            tabIndex={tabIndex}
            aria-current={index === next ? "step" : undefined}
            onClick={() => onChoose(index)}
          >
            {name}
            {times > 1 && <small> ×{times}</small>}
          </button>
        );
      }}
    </Grid>
  );
}
