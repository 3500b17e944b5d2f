// A puzzle twice over: as a board on the stage, and as the text beside it. The text is the one truth.

import type { ComponentType } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Reading } from "#wasm";

import { about } from "../engine/call";
import { isNotDownloaded } from "../engine/downloads";
import { useReply } from "../engine/use-reply";
import { Clause, Notice, ProblemNotice } from "../parts/notice";
import { PrintPanel } from "../print/panel";
import { Shown, useShown } from "../state/hooks";

import { Cases } from "./cases";
import type { StageProps, ViewProps } from "./kind";
import { OptionsPanel } from "./options-panel";
import { TextPanel } from "./text-panel";

/** Reads the work's source. Until that is done, the stage keeps the last work that was read. */
function useReading<Board>() {
  const now = useShown();
  const { source } = now.work;
  const [attempt, setAttempt] = useState(0);
  const { question } = useMemo(() => ({ question: { source }, attempt }), [source, attempt]);
  const { last, problem, isCurrent } = useReply("read", question);
  const [read, setRead] = useState<{ shown: typeof now; reading: Reading<Board> }>();
  const isStale = last?.question.source === source && (read?.shown !== now || read.reading !== last.reply);
  const newest = isStale ? { shown: now, reading: last.reply as Reading<Board> } : read;
  if (isStale) setRead(newest);
  const retry = () => setAttempt(attempt + 1);
  return { ...newest, problem, isBusy: !isCurrent || now.desk.isBusy, retry };
}

/** The view of a text puzzle whose boards `Stage` draws. */
export function workbench<Board>(Stage: ComponentType<StageProps<Board>>): ComponentType<ViewProps> {
  return function Workbench(view) {
    const { shown, reading, problem, isBusy, retry } = useReading<Board>();
    // While the text is wrong the stage gets a copy, which to it is another puzzle: its search ends.
    const [source, isWrong] = [shown?.work.source, problem !== undefined];
    const staged = useMemo(() => source && (isWrong ? { ...source } : source), [source, isWrong]);
    return (
      <div class="workbench">
        <section class="card stage" aria-label="Board" aria-busy={isBusy}>
          {staged && reading && (
            <div class="stage-content" inert={isWrong}>
              <Shown value={shown}>
                {reading.cases > 1 && (
                  <Cases source={staged} count={reading.cases} shown={reading.case} isBusy={isBusy} />
                )}
                <Stage source={staged} board={reading.board} isBusy={isBusy} onChange={view.onChange} />
              </Shown>
            </div>
          )}
          {problem && (
            <div class="veil">
              {isNotDownloaded(problem) ? (
                <ProblemNotice problem={problem} onRetry={retry} />
              ) : (
                <Notice tone="info" title="The puzzle text can’t be read yet">
                  <Clause text={problem.cause} />
                </Notice>
              )}
            </div>
          )}
        </section>
        <div class="side">
          <TextPanel
            {...view}
            problem={isNotDownloaded(problem) ? undefined : problem}
            notes={problem ? [] : (reading?.notes ?? [])}
          />
          <OptionsPanel {...view} />
          <PrintPanel puzzle={about(view.source)} canMake />
        </div>
      </div>
    );
  };
}
