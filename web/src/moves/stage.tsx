// The stage of a kind with moves: a board to set by clicks, and an answer to step through.

import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

import type { Position, Solved, Step, Steps } from "#wasm";

import { useReply } from "../engine/use-reply";
import { useSearch } from "../engine/use-search";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { NoSolution, ProblemNotice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { Actions, SOLVING, TooLarge, solve } from "../parts/solving";
import { useStateFor } from "../parts/use-state-for";
import type { StageProps } from "../shell/kind";
import { Headline, Stepper, type Walk } from "./stepper";
import { useEdits } from "./use-edits";

export interface BoardProps<Board, Edit> {
  board: Board;
  /** For each dial, whether the next step changes it. */
  changes: boolean[];
  /** The next step, and any that may be shown after it. */
  ahead: Step[];
  edit: (edit: Edit) => void;
}

export function movesStage<Board, Edit>(
  View: ComponentType<BoardProps<Board, Edit | "clear">>,
  nouns: [string, string] = ["move", "moves"],
): ComponentType<StageProps<Board>> {
  return function MovesStage({ source, board, isBusy, onChange }) {
    const search = useSearch(source);
    const edits = useEdits(source, onChange);
    const [solved, setSolved] = useStateFor<Solved<Steps>>(source);
    const [walk, setWalk] = useStateFor<Walk>(source);
    const solution = solved?.status === "solved" ? solved.solution : null;

    const question = useMemo(() => {
      if (!solution || !walk) return undefined;
      const moves = solution.steps.map((step) => step.move);
      return { source, moves: moves.slice(0, walk.done), next: moves[walk.done] };
    }, [source, solution, walk]);
    const { last } = useReply("after", question);
    const shown = question && last?.question.source === source ? last : undefined;
    const position = shown?.reply as Position<Board> | undefined;
    const made = shown?.question.moves ?? [];
    const ahead = solution?.steps.slice(made.length, walk?.isHint ? made.length + 1 : undefined) ?? [];

    function start(isHint: boolean, any = false) {
      if (solution && walk && !walk.isAny) {
        setWalk({ ...walk, isHint });
        return;
      }
      const instead = any ? undefined : { label: "Take any answer", run: () => start(isHint, true) };
      search.run({ ...SOLVING, instead }, async (ask) => {
        const found = await solve<Steps>(ask, source, any);
        const isStopped = found.status === "solved" && found.isStopped;
        setSolved(found);
        setWalk({ done: 0, isHint, isAny: any || isStopped, isStopped });
      });
    }

    const edit = (change: Edit | "clear") => edits.edit(change, made);
    return (
      <>
        {board === null ? (
          <TooLarge />
        ) : (
          <View
            board={position?.board ?? board}
            changes={position?.changes ?? []}
            ahead={ahead}
            edit={edit}
          />
        )}
        <Actions isBusy={isBusy}>
          <Button look="primary" onClick={() => start(false)}>
            Solve
          </Button>
          {board !== null && (
            <>
              <Button onClick={() => start(true)}>Next move only</Button>
              <span class="spacer" />
              <Button look="quiet" onClick={() => edit("clear")}>
                Clear
              </Button>
            </>
          )}
        </Actions>
        <SearchStatus search={search}>
          {edits.problem && <ProblemNotice problem={edits.problem} />}
          {solved?.status === "noSolution" && <NoSolution reason={solved.reason} />}
          {solved?.status === "solved" && walk && <Headline solution={solution} walk={walk} nouns={nouns} />}
        </SearchStatus>
        {solution && walk && solution.steps.length > 0 && (
          <Stepper
            steps={solution.steps}
            walk={walk}
            isSolved={position?.isSolved ?? false}
            onWalk={setWalk}
          />
        )}
        {solved?.status === "solved" && solved.text !== "" && !walk?.isHint && (
          <AnswerText text={solved.text} isOpen={!solution} />
        )}
      </>
    );
  };
}
