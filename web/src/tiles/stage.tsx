// The stage of a kind with tiles: play it, take a hint, or have it solved.

import { useMemo } from "preact/hooks";

import type { Hint, Placed, Solved, TileBoard } from "#wasm";

import { useReply } from "../engine/use-reply";
import { type Task, useSearch } from "../engine/use-search";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { NoSolution, Notice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { Actions, SOLVING, TooLarge, solve, useCount } from "../parts/solving";
import { useStateFor } from "../parts/use-state-for";
import type { StageProps } from "../shell/kind";
import { type Arrangement, arrangementOf, lift, put } from "./arrangement";
import { HintNotice } from "./hint-notice";
import { NewPuzzle } from "./new-puzzle";
import { Table } from "./table";
import { useGlide } from "./use-glide";

const HINTING: Task = {
  doing: "Looking for a hint",
  unknown: "It is unknown whether this board can be finished.",
};

/** The tiles as they lie, and what the engine said that put them so. */
interface Play {
  arrangement: Arrangement;
  hint?: Hint;
  solved?: Solved<Placed[]>;
}

export function TilesStage({ source, board, isBusy, onChange }: StageProps<TileBoard>) {
  const search = useSearch(source);
  const count = useCount(source, search, board?.mayTurn ? ", apart from turning the whole board" : "");
  const { table, remember } = useGlide();
  const start = useMemo(() => arrangementOf(board?.clues ?? []), [board]);
  const [play, setPlay] = useStateFor<Play>(source);
  const { arrangement, hint, solved } = play ?? { arrangement: start };

  const question = useMemo(
    () => (board ? { source, placed: arrangement.placed } : undefined),
    [source, board, arrangement],
  );
  const { last, isCurrent } = useReply("review", question);
  const review = last?.question.source === source ? last.reply : undefined;
  const isSolvedByHand = !solved && isCurrent && review?.isSolved;

  function show(next: Play) {
    remember();
    setPlay(next);
  }

  function arrange(next: Arrangement) {
    search.forget();
    show({ arrangement: next });
  }

  function solveAll(any: boolean) {
    const instead =
      any || board?.mayTurn ? undefined : { label: "Take any answer", run: () => solveAll(true) };
    search.run({ ...SOLVING, instead }, async (ask) => {
      const solved = await solve<Placed[]>(ask, source, any);
      const placed = solved.status === "solved" && solved.solution;
      show({ arrangement: placed ? arrangementOf(placed) : arrangement, solved });
      if (solved.status === "solved") count.testUniqueness();
    });
  }

  function giveHint() {
    search.run(HINTING, async (ask) => {
      const hint = await ask("hint", { source, placed: arrangement.placed });
      const given = hint.advice === "place" && hint.placed;
      show({
        arrangement: given ? put(arrangement, given.tile, given.cell, given.turns) : arrangement,
        hint,
      });
    });
  }

  const marked = hint?.advice === "place" ? [hint.placed.tile] : hint?.advice === "lift" ? hint.tiles : [];
  return (
    <>
      {board ? (
        <Table
          tableRef={table}
          board={board}
          arrangement={arrangement}
          clashes={review?.clashes ?? []}
          marked={marked}
          isSolved={solved?.status === "solved"}
          onArrange={arrange}
        />
      ) : (
        <TooLarge />
      )}
      <Actions isBusy={isBusy}>
        <Button look="primary" onClick={() => solveAll(false)}>
          Solve
        </Button>
        {board && (
          <>
            <Button onClick={giveHint}>Hint</Button>
            <span class="spacer" />
            <Button look="quiet" onClick={() => arrange(start)}>
              Start over
            </Button>
          </>
        )}
      </Actions>
      <SearchStatus search={search}>
        {isSolvedByHand ? (
          <Notice tone="good" title="You solved it">
            Every edge matches.
          </Notice>
        ) : (
          hint &&
          board && (
            <HintNotice
              hint={hint}
              width={board.width}
              onLift={(tiles) => arrange(lift(arrangement, tiles))}
            />
          )
        )}
        {solved?.status === "noSolution" && <NoSolution reason={solved.reason} />}
        {solved?.status === "solved" && (
          <Notice tone="good" title="Solved">
            {count.summary}
          </Notice>
        )}
      </SearchStatus>
      {solved?.status === "solved" && <AnswerText text={solved.text} isOpen={!board} />}
      <NewPuzzle source={source} search={search} onChange={onChange} />
    </>
  );
}
