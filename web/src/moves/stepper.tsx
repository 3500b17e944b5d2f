// An answer, a step at a time.

import { useEffect, useRef } from "preact/hooks";

import type { Step, Steps } from "#wasm";

import { Button } from "../parts/button";
import { Grid } from "../parts/grid";
import { ICONS, Icon } from "../parts/icon";
import { Notice } from "../parts/notice";
import { plural } from "../parts/words";

/** How far the user is through an answer. */
export interface Walk {
  done: number;
  /** Whether to give away no more than the next step. */
  isHint: boolean;
  /** Whether the answer was taken with no search for a shorter one. */
  isAny: boolean;
  /** Whether that search was stopped. */
  isStopped: boolean;
}

interface HeadlineProps {
  solution: Steps | null;
  walk: Walk;
  nouns: [string, string];
}

export function Headline({ solution, walk, nouns }: HeadlineProps) {
  if (solution?.length === 0) {
    return (
      <Notice tone="good" title="Already solved">
        Set the board as your puzzle stands, and solve again.
      </Notice>
    );
  }
  if (walk.isHint) return null;
  return (
    <Notice tone="good" title={solution ? `Solved in ${plural(solution.length, ...nouns)}` : "Solved"}>
      {walk.isStopped && "The search was stopped, and this is its best answer so far. "}
      {walk.isAny ? "A shorter answer may exist." : "No shorter answer exists."}
    </Notice>
  );
}

interface Props {
  steps: Step[];
  walk: Walk;
  isSolved: boolean;
  onWalk: (walk: Walk) => void;
}

export function Stepper({ steps, walk, isSolved, onWalk }: Props) {
  const next = steps[walk.done];
  const goTo = (done: number) => onWalk({ ...walk, done });
  const count = walk.isHint ? "Next move" : `Step ${walk.done + 1} of ${steps.length}`;
  const row = useRef<HTMLDivElement>(null);
  // On a small screen the answer would otherwise appear out of sight.
  useEffect(() => {
    row.current?.scrollIntoView({ block: "nearest" });
  }, [steps]);
  return (
    <div class="stepper">
      {" "}
      <div ref={row} class="step">
        <p role="status">
          <span>{next ? count : "Done"}</span>{" "}
          <strong>{next?.words ?? (isSolved && "The puzzle is solved.")}</strong>
        </p>
        <Button
          icon={ICONS.back}
          label="Previous step"
          isOff={walk.done === 0}
          onClick={() => goTo(walk.done - 1)}
        />
        <Button label="Next step" isOff={!next} onClick={() => goTo(walk.done + 1)}>
          Next
          <Icon path={ICONS.next} />
        </Button>
      </div>
      {!walk.isHint && (
        <Grid label="Steps" class="chips" count={steps.length}>
          {(index, tabIndex) => {
            const { name, times } = steps[index]?.move ?? { name: "", times: 1 };
            return (
              <button
                type="button"
                class={index < walk.done ? "made" : undefined}
                tabIndex={tabIndex}
                aria-current={index === walk.done ? "step" : undefined}
                onClick={() => goTo(index)}
              >
                {name}
                {times > 1 && <small> ×{times}</small>}
              </button>
            );
          }}
        </Grid>
      )}
    </div>
  );
}
