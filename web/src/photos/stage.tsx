import type { PhotosBoard, PhotosSolution, Solved } from "#wasm";

import { useSearch } from "../engine/use-search";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { NoSolution, Notice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { Actions, SOLVING, TooLarge, solve, useCount } from "../parts/solving";
import { useStateFor } from "../parts/use-state-for";
import { plural } from "../parts/words";
import type { StageProps } from "../shell/kind";
import { Pieces } from "./pieces";

export function PhotosStage({ source, board, isBusy }: StageProps<PhotosBoard>) {
  const search = useSearch(source);
  const count = useCount(source, search, ", apart from how the whole picture lies");
  const [solved, setSolved] = useStateFor<Solved<PhotosSolution>>(source);
  const solution = solved?.status === "solved" ? solved.solution : null;

  function join() {
    search.run(SOLVING, async (ask) => {
      const solved = await solve<PhotosSolution>(ask, source, false);
      setSolved(solved);
      if (solved.status === "solved") count.testUniqueness();
    });
  }

  function takeApart() {
    search.forget();
    setSolved(undefined);
  }

  return (
    <>
      {board ? (
        <div class="board">
          <Pieces board={board} solution={solution} />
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
        <Button look="quiet" isOff={!solution} onClick={takeApart}>
          Take apart
        </Button>
      </Actions>
      <SearchStatus search={search}>
        {solved?.status === "noSolution" && <NoSolution reason={solved.reason} />}
        {solved?.status === "solved" && (
          <Notice tone="good" title="Solved">
            {count.summary}
          </Notice>
        )}
      </SearchStatus>
      {solved?.status === "solved" && <AnswerText text={solved.text} isOpen={!board} />}
    </>
  );
}
