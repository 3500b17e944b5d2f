// A puzzle twice over: as a board on the stage, and as the text beside it. The text is the one truth.

import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

import type { Reading, Source } from "#wasm";

import { useReply } from "../engine/use-reply";
import { Counter } from "../parts/controls";
import { Clause, Notice } from "../parts/notice";

import type { Kind, StageProps, ViewProps } from "./kind";
import { OptionsPanel } from "./options-panel";
import { TextPanel } from "./text-panel";

const examples = new Map<Kind, Source>();

/** Always the same object, as a new one would be a new puzzle. */
export function exampleOf(kind: Kind): Source {
  const example = examples.get(kind) ?? { kind: kind.name, text: "", options: {}, ...kind.example };
  examples.set(kind, example);
  return example;
}

/** The view of a text puzzle whose boards `Stage` draws. */
export function workbench<Board>(Stage: ComponentType<StageProps<Board>>): ComponentType<ViewProps> {
  return function Workbench({ kind, source, onChange }) {
    const question = useMemo(() => ({ source }), [source]);
    const { last, problem, isCurrent } = useReply("read", question);
    const reading = last?.reply as Reading<Board> | undefined;
    // While the text is wrong the stage gets a copy, which to it is another puzzle: its search ends.
    const isWrong = problem !== undefined;
    const staged = useMemo(
      () => last && (isWrong ? { ...last.question.source } : last.question.source),
      [last, isWrong],
    );
    return (
      <div class="workbench">
        <section class="card stage" aria-label="Board" aria-busy={!isCurrent}>
          {staged && reading && (
            <div class="stage-content" inert={isWrong}>
              {reading.cases > 1 && (
                <div class="tools">
                  <Counter
                    label={`Case (of ${reading.cases})`}
                    verbs={["Previous case", "Next case"]}
                    value={reading.case + 1}
                    max={reading.cases}
                    onChange={(number) => onChange({ ...source, case: number - 1 })}
                  />
                </div>
              )}
              <Stage source={staged} board={reading.board} isBusy={!isCurrent} onChange={onChange} />
            </div>
          )}
          {problem && (
            <div class="veil">
              <Notice tone="info" title="The puzzle text can’t be read yet">
                <Clause text={problem.cause} />
              </Notice>
            </div>
          )}
        </section>
        <div class="side">
          <TextPanel
            kind={kind}
            source={source}
            problem={problem}
            notes={problem ? [] : (reading?.notes ?? [])}
            onChange={onChange}
            onReset={() => onChange({ ...exampleOf(kind) })}
          />
          <OptionsPanel kind={kind} source={source} onChange={onChange} />
        </div>
      </div>
    );
  };
}
