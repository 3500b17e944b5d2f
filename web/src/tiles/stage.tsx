// The stage of a kind with tiles: play it, take a hint, or have it solved.

import { useMemo } from "preact/hooks";

import type { Source, TileBoard } from "#wasm";

import { useReply } from "../engine/use-reply";
import { useSearch } from "../engine/use-search";
import { Actions } from "../parts/actions";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { Clause, Notice, ProblemNotice } from "../parts/notice";
import { TooLarge, useCount } from "../parts/solving";
import { useReveal } from "../parts/use-reveal";
import type { StageProps } from "../shell/kind";
import { type Arrangement, lift } from "./arrangement";
import { arranged } from "./game";
import { NewPuzzle } from "./new-puzzle";
import { NoSolution } from "./no-solution";
import { Best, Complete, HintNotice } from "./notices";
import { Result } from "./result";
import { Table } from "./table";
import { useGame } from "./use-game";
import { useGlide } from "./use-glide";
import { IMPROVING, useSolver } from "./use-solver";

/** The library's verdict on the tiles as they lie. Its clashes stay until the next, so that they don't flicker. */
function useReview(source: Source, board: TileBoard | null, { placed }: Arrangement) {
  const question = useMemo(() => (board ? { source, placed } : undefined), [source, board, placed]);
  const { last, isCurrent } = useReply("review", question);
  const review = last?.question.source === source ? last.reply : undefined;
  const isComplete = isCurrent && review?.isSolved === true;
  return { clashes: review?.clashes ?? [], isComplete, isTrailing: !isCurrent };
}

export function TilesStage({ source, board, isBusy }: StageProps<TileBoard>) {
  const [search, play] = [useSearch(source), useGame(source, board)];
  const count = useCount(source, search, board?.mayTurn ? ", apart from turning the whole board" : "");
  const [{ table, remember }, [outcome, reveal]] = [useGlide(), useReveal<HTMLDivElement>()];
  const onResult = (isHint = false) => {
    remember();
    reveal(isHint ? "nearest" : "end");
  };
  const solver = useSolver({ source, board, play, search, onResult, onSolved: count.testUniqueness });
  const { game } = play;
  const { clashes, isComplete, isTrailing } = useReview(source, board, game.arrangement);

  function arrange(change: (arrangement: Arrangement) => Arrangement, label: string) {
    search.forget();
    remember();
    play.keep((game) => arranged(game, change(game.arrangement)), label);
  }

  function startOver() {
    search.forget();
    remember();
    play.startOver();
  }

  function notice() {
    const { finding } = game;
    if (play.problem) return <ProblemNotice problem={play.problem} />;
    if (finding?.is === "solved") {
      return (
        <Notice tone="good" title="Solved">
          {finding.isStopped ? "The search was stopped, so a smaller answer may exist." : count.summary}
        </Notice>
      );
    }
    if (isComplete) return <Complete game={game} isAllPinned={board?.clues.length === board?.tiles.length} />;
    switch (finding?.is) {
      case "hint": {
        const onLift = (tiles: number[]) => arrange((old) => lift(old, tiles), "taking back");
        return <HintNotice hint={finding.hint} width={board?.width ?? 1} onLift={onLift} />;
      }
      case "best":
        // Another search has its own word on stopping.
        return search.state ? null : <Best best={finding} onGoOn={() => solver.improve(finding.text)} />;
      case "noSolution":
        return <NoSolution reason={finding.reason} source={source} board={board} play={play} />;
      case "corrected":
        return (
          <Notice tone="good" title="Corrected">
            <Clause text={finding.sentence} />
          </Notice>
        );
      default:
        return null;
    }
  }

  const isImproving = search.state?.status === "running" && search.state.task === IMPROVING;
  const answer = !isImproving && game.finding && "text" in game.finding ? game.finding.text : undefined;
  return (
    <>
      {board ? (
        <Table
          tableRef={table}
          source={source}
          board={board}
          play={play}
          clashes={clashes}
          isBusy={isTrailing}
          onArrange={arrange}
        />
      ) : (
        <TooLarge />
      )}
      <Actions isBusy={isBusy}>
        <Button look="primary" onClick={() => solver.solve()}>
          Solve
        </Button>
        {board && <Button onClick={solver.hint}>Hint</Button>}
        <Button onClick={() => solver.improve()}>Best board</Button>
        <span class="spacer" />
        {board && (
          <Button look="quiet" onClick={startOver}>
            Start over
          </Button>
        )}
      </Actions>
      <Result search={search} resultRef={outcome}>
        {!isImproving && notice()}
      </Result>
      {answer !== undefined && <AnswerText text={answer} isOpen={!board} />}
      <NewPuzzle source={source} search={search} />
    </>
  );
}
