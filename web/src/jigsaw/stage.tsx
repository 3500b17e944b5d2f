// The stage of a jigsaw: its tiles, and then the picture that they make.

import { useMemo, useState } from "preact/hooks";

import type { Problem, Source } from "#wasm";

import { call } from "../engine/call";
import { Refusal } from "../engine/lane";
import { type Task, useSearch } from "../engine/use-search";
import { Actions } from "../parts/actions";
import { AnswerText, download } from "../parts/answer-text";
import { Button } from "../parts/button";
import { ICONS } from "../parts/icon";
import { ProblemNotice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { useReveal } from "../parts/use-reveal";
import { useShown } from "../state/hooks";
import { withOptions, withPlay, withSource } from "../state/work";
import { Board, MIRRORED } from "./board";
import { MIRROR, QUARTER, type Report } from "./layout";
import { handsOn, rebuiltIn } from "./rebuilt";
import { doubtfulSeams } from "./seams";
import { Tiles } from "./tiles";
import { remember, usePicture } from "./use-picture";
import { Verdict } from "./verdict";

const FITTING: Task = { doing: "Fitting the tiles", unknown: "No tile was laid yet." };
/** More buttons would make each tap slow. */
const MAX_ADJUSTED = 2500;

interface Props {
  /** Nothing while they load. */
  tiles: File[] | undefined;
  /** Why they can't be read. */
  problem: Problem | undefined;
  onRetry: () => void;
}

export function Stage({ tiles, problem, onRetry }: Props) {
  const { desk, work } = useShown();
  const [{ source }, rebuilt, hands] = [work, rebuiltIn(work), handsOn(desk)];
  const search = useSearch(useMemo(() => ({ tiles, source }), [tiles, source]));
  const { drawn, isCurrent, problem: undrawn, retry } = usePicture(tiles, source.options, rebuilt);
  const [[isAdjusting, setAdjusting], [hidesSeams, setHidesSeams]] = [useState(false), useState(false)];
  const [endRef, reveal] = useReveal<HTMLDivElement>();
  const isChanged = Boolean(rebuilt?.changes.length);
  const seams = useMemo(
    () => (drawn ? doubtfulSeams(drawn.report, isChanged ? [drawn.found, drawn.report] : [drawn.found]) : []),
    [drawn, isChanged],
  );

  function solve(wanted: Source) {
    search.run(FITTING, async (ask) => {
      const request = {
        verb: "solve",
        kind: source.kind,
        inputs: tiles,
        controls: wanted.options,
        format: "png",
      };
      const outcome = await call<Report>(ask, request);
      const [report] = outcome.reports;
      if (!report || outcome.files.length === 0)
        throw new Refusal({ cause: FITTING.unknown, remedy: "solve again" });
      const found = { ...report.fields, files: undefined, isStopped: report.status === "stopped" };
      remember(found, outcome);
      desk.change("solving", (work) => withPlay(withSource(work, wanted), { found, changes: [] }));
      reveal();
    });
  }

  const failure = search.state ? undefined : (problem ?? undrawn);
  return (
    <>
      {drawn ? (
        <Board
          drawn={drawn}
          seams={hidesSeams ? [] : seams}
          isAdjusting={isAdjusting && drawn.cells.length <= MAX_ADJUSTED}
        />
      ) : (
        <Tiles files={tiles ?? []} />
      )}
      {drawn && (
        <div class="tools">
          <Button icon={ICONS.turn} label="Turn the picture" onClick={() => hands.turnAll(QUARTER)}>
            Turn
          </Button>
          <Button icon={MIRRORED} label="Mirror the picture" onClick={() => hands.turnAll(MIRROR)} />
          {drawn.cells.length <= MAX_ADJUSTED && (
            <Button onClick={() => setAdjusting(!isAdjusting)}>
              {isAdjusting ? "Done adjusting" : "Adjust tiles"}
            </Button>
          )}
          {seams.length > 0 && (
            <Button onClick={() => setHidesSeams(!hidesSeams)}>
              {hidesSeams ? "Show dashes" : "Hide dashes"}
            </Button>
          )}
        </div>
      )}
      <Actions isBusy={!tiles || (drawn !== undefined && !isCurrent)}>
        <Button look="primary" onClick={() => solve(source)}>
          Solve
        </Button>
        <Button
          icon={ICONS.download}
          isOff={!drawn}
          onClick={() => drawn && download("picture.png", drawn.png)}
        >
          Download the picture
        </Button>
      </Actions>
      <SearchStatus search={search}>
        {failure && <ProblemNotice problem={failure} onRetry={problem ? onRetry : retry} />}
        {rebuilt && (
          <Verdict
            rebuilt={rebuilt}
            shown={drawn?.report ?? rebuilt.found}
            doubts={hidesSeams ? 0 : seams.length}
            onRetry={(options) => solve(withOptions(source, options))}
          />
        )}
      </SearchStatus>
      <div ref={endRef} class="result-end" />
      {drawn && <AnswerText text={drawn.text} />}
    </>
  );
}
