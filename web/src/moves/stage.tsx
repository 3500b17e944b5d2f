// The stage of a kind with moves: a board to set by taps, and an answer to step through.

import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

import type { Position, Source, Step } from "#wasm";

import { useReply } from "../engine/use-reply";
import { useSearch } from "../engine/use-search";
import { Actions } from "../parts/actions";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { ProblemNotice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { TooLarge } from "../parts/solving";
import { range } from "../parts/words";
import type { StageProps } from "../shell/kind";
import { useShown } from "../state/hooks";
import { Maker } from "./maker";
import { type Tally, explain } from "./proof";
import { StepBar, StepList } from "./stepper";
import { useHands } from "./use-hands";
import { useSolver } from "./use-solver";
import { Verdict } from "./verdict";
import { type Play, movesMade, numbersAhead, playIn, stepsAt, stepsOf } from "./walk";

export interface BoardProps<Board, Edit> {
  /** The position after the steps that are made. */
  board: Board;
  /** For each dial, whether the next step changes it. */
  changes: boolean[];
  /** The next step, and any that may be shown after it. */
  ahead: Step[];
  /** Whether there is an answer with steps, even if all are made. */
  isFollowing: boolean;
  /** For each dial that is part of why there is no solution, what to write on it. */
  marks: (string | undefined)[];
  /** If a step ahead has `mark`, that step is made instead. */
  edit: (edit: Edit, mark?: number) => void;
}

interface Traits<Board> {
  nouns?: [string, string];
  /** For a kind whose puzzles may have no solution. */
  tally?: (board: Board) => Tally;
}

/** The position that the steps lead to. It trails them while the engine works it out. */
function usePosition<Board>(source: Source, { answer, walk }: Play) {
  const question = useMemo(() => {
    const play = { answer, walk };
    const ahead = stepsAt(play, numbersAhead(play));
    return stepsOf(play).length > 0 ? { source, moves: movesMade(play), next: ahead[0]?.move } : undefined;
  }, [source, answer, walk]);
  const { last, isCurrent } = useReply("after", question);
  const position = question && last?.question.source === source ? (last.reply as Position<Board>) : undefined;
  return { position, isTrailing: !isCurrent };
}

export function movesStage<Board, Edit>(
  View: ComponentType<BoardProps<Board, Edit | "clear">>,
  { nouns = ["move", "moves"], tally }: Traits<Board> = {},
): ComponentType<StageProps<Board>> {
  return function MovesStage({ source, board, isBusy }) {
    const play = playIn(useShown().work);
    const { answer, walk } = play;
    const search = useSearch(source);
    const solver = useSolver(source, search);
    const hands = useHands<Edit | "clear">();
    const { position, isTrailing } = usePosition<Board>(source, play);

    const [steps, ahead] = [stepsOf(play), numbersAhead(play)];
    const explanation =
      answer?.status === "noSolution" ? explain(answer.proof, board ? tally?.(board) : undefined) : undefined;
    const view = board && {
      board: position?.board ?? board,
      changes: position?.changes ?? [],
      ahead: stepsAt(play, ahead),
      isFollowing: steps.length > 0,
      marks: explanation?.marks ?? [],
      edit: hands.edit,
    };
    const stepping = walk && steps.length > 0 && { steps, walk, next: ahead[0] };
    return (
      <>
        {view ? <View {...view} /> : <TooLarge />}
        <Actions isBusy={isBusy}>
          <Button look="primary" onClick={() => solver.start(false)}>
            Solve
          </Button>
          {view && (
            <>
              <Button onClick={() => solver.start(true)}>Next move only</Button>
              <span class="spacer" />
              <Button look="quiet" onClick={() => hands.force("clear")}>
                Clear
              </Button>
            </>
          )}
        </Actions>
        <SearchStatus search={search}>
          {answer && (
            <Verdict answer={answer} explanation={explanation} isHint={walk?.isHint ?? false} nouns={nouns} />
          )}
        </SearchStatus>
        {stepping && (
          <StepBar
            {...stepping}
            isBusy={isTrailing}
            isSolved={position?.isSolved ?? false}
            onBack={() => hands.walk((made) => (made.length > 0 ? made.slice(0, -1) : undefined))}
            onNext={hands.advance}
          />
        )}
        <div ref={solver.endRef} class="result-end" />
        <div class="outcome aside" aria-live="polite">
          {hands.refusal && <ProblemNotice problem={hands.refusal} tone="info" />}
        </div>
        {stepping && !walk.isHint && (
          <StepList {...stepping} onChoose={(step) => hands.walk(() => range(step))} />
        )}
        {stepping && (
          <div class="quiet-row">
            <Button look="quiet" isOff={walk.made.length === 0} onClick={hands.editFromHere}>
              Edit from here
            </Button>
          </div>
        )}
        {answer?.status === "solved" && answer.text !== "" && !walk?.isHint && (
          <AnswerText text={answer.text} isOpen={!answer.solution} />
        )}
        <Maker kind={source.kind} search={search} />
      </>
    );
  };
}
