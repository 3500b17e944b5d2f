import type { PhotosBoard, PhotosSolution, Solved } from "#wasm";

import { about, call } from "../engine/call";
import { useSearch } from "../engine/use-search";
import { Actions } from "../parts/actions";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { SOLVING, TooLarge, solve, useCount } from "../parts/solving";
import { useReveal } from "../parts/use-reveal";
import { plural } from "../parts/words";
import type { StageProps } from "../shell/kind";
import { usePlay } from "../state/hooks";
import { withOptions } from "../state/work";
import { Cause } from "../tiles/no-solution";
import type { Reason } from "../tiles/report";
import { Result } from "../tiles/result";
import { MAX_NAMED, tilesNamed } from "../tiles/words";
import { Pieces } from "./pieces";

interface Found {
  solved?: Solved<PhotosSolution> & { status: "solved" };
  reason?: Reason;
}

export function PhotosStage({ source, board, isBusy, onChange }: StageProps<PhotosBoard>) {
  const search = useSearch(source);
  const count = useCount(source, search, ", apart from how the whole picture lies");
  const [{ solved, reason } = {}, keep] = usePlay<Found>("result");
  const [outcome, reveal] = useReveal<HTMLDivElement>();
  const suspects = reason?.recheck ?? [];

  function join() {
    search.run(SOLVING, async (ask) => {
      const solved = await solve<PhotosSolution>(ask, source, false);
      if (solved.status === "solved") {
        keep({ solved }, "solving");
        count.testUniqueness();
      } else {
        // A cause that has words needs no search, so asking again for its details is quick.
        const again = solved.reason
          ? await call<Reason>(ask, { verb: "solve", ...about(source) })
          : undefined;
        keep({ reason: again?.reports[0]?.fields ?? {} }, "solving");
      }
      reveal();
    });
  }

  function takeApart() {
    search.forget();
    keep(undefined, "taking apart");
  }

  return (
    <>
      {board ? (
        <div class="board">
          <Pieces board={board} solution={solved?.solution ?? null} marked={suspects} />
          <p class="help">
            {plural(board.photos.length, "photo")} of {board.side}×{board.side}. Neighbors share{" "}
            {plural(board.overlap, "row or column", "rows or columns")}.
          </p>
        </div>
      ) : (
        <TooLarge />
      )}
      <Actions isBusy={isBusy}>
        <Button look="primary" onClick={join}>
          Solve
        </Button>
        <span class="spacer" />
        <Button look="quiet" isOff={!solved?.solution} onClick={takeApart}>
          Take apart
        </Button>
      </Actions>
      <Result search={search} resultRef={outcome}>
        {reason && (
          <Cause
            reason={reason}
            source={source}
            onOptions={(options) => onChange(withOptions(source, options), "the option")}
          >
            <p class="lead">
              Check the options, and the borders of{" "}
              {suspects.length === 0 || suspects.length > MAX_NAMED
                ? "the photos"
                : tilesNamed(
                    suspects.map((number) => number - 1),
                    "photo",
                  )}
              .
            </p>
          </Cause>
        )}
        {solved && (
          <Notice tone="good" title="Solved">
            {count.summary}
          </Notice>
        )}
      </Result>
      {solved && <AnswerText text={solved.text} isOpen={!board} />}
    </>
  );
}
