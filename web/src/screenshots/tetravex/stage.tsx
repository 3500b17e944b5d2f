// TetraVex on its screenshot: check the digits, then follow the answer a move at a time.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";

import type { Step, TileBoard } from "#wasm";

import { about, call } from "../../engine/call";
import { Refusal } from "../../engine/lane";
import { useSearch } from "../../engine/use-search";
import { StepBar } from "../../moves/stepper";
import { Actions } from "../../parts/actions";
import { AnswerText } from "../../parts/answer-text";
import { Button } from "../../parts/button";
import { Notice } from "../../parts/notice";
import { SearchStatus } from "../../parts/search-status";
import { SOLVING, STOPPED } from "../../parts/solving";
import { useReveal } from "../../parts/use-reveal";
import { placeOf, plural, range } from "../../parts/words";
import type { StageProps } from "../../shell/kind";
import { usePlay, useShown } from "../../state/hooks";
import { withSource } from "../../state/work";
import { reported } from "../../tiles/game";
import type { Change, Fields } from "../../tiles/report";
import { retype } from "../../tiles/retype";
import { useGame } from "../../tiles/use-game";
import type { Ground } from "../crop";
import { Frame, useSettling, useSighted } from "../frame";
import { useScreenshot } from "../screenshot";
import { Corrector } from "./corrector";
import { type Move, after, movesTo, placesIn } from "./moves";
import { Table } from "./table";

interface Following {
  /** Nothing if there is no solution. */
  moves?: Move[];
  text: string;
  done: number;
}

type Props = StageProps<TileBoard>;

const digitsOf = (board: TileBoard | null) =>
  board?.tiles.map((tile) => tile.map(({ label }) => label)) ?? [];

function stepOf({ tile, from, to, displaced }: Move, { board: { columns, rows } }: Ground): Step {
  const cells = columns * rows;
  const origin = `${placeOf(from % cells, columns)} of the ${from < cells ? "board" : "tray"}`;
  const swap = displaced === undefined ? "" : " Two tiles change places.";
  const words = `Move the tile from ${origin} to ${placeOf(to, columns)}.${swap}`;
  return { move: { name: String(tile + 1), times: 1 }, words, marks: [from, to] };
}

function OnScreenshot({ ground, source, board, isBusy }: Props & { ground: Ground }) {
  const { desk } = useShown();
  const [[, keepScreenshot], settle] = [useScreenshot(), useSettling()];
  const [following, keep] = usePlay<Following>("following");
  const [corrected, setCorrected] = useState<number>();
  const [endRef, reveal] = useReveal<HTMLDivElement>();
  const [search, play] = [useSearch(source), useGame(source, board)];
  const { moves, done = 0 } = following ?? {};
  const [digits, next] = [digitsOf(board), moves?.[done]];
  const places = (moves ?? []).slice(0, done).reduce(after, placesIn(ground));

  function solve() {
    search.run(SOLVING, async (ask) => {
      const wanted = { verb: "solve", ...about(source), options: { any: true } };
      const [report] = (await call<Fields>(ask, wanted)).reports;
      if (!report || (report.status === "stopped" && !report.fields.tiles)) throw new Refusal(STOPPED);
      const [answer, faces] = [report.fields.tiles?.map((tile) => tile - 1), digits.map(String)];
      const moves = answer && movesTo(answer, faces, placesIn(ground));
      keep({ moves, text: report.text.trim(), done: 0 }, "solving");
      // The page's own board shows why.
      if (!moves) play.keep((game) => reported(game, report));
      reveal();
    });
  }

  const go = (by: number) =>
    keep((old) => {
      const done = (old?.done ?? 0) + by;
      return old?.moves && done >= 0 && done <= old.moves.length ? { ...old, done } : old;
    }, "the step");

  function tap(place: number) {
    if (place === next?.from || place === next?.to) go(1);
    else if (places.includes(place)) setCorrected(places.indexOf(place));
  }

  function correct(change: Change) {
    void desk.changeSlowly("the correction", async (work) =>
      withSource(work, await retype(work.source, [change])),
    );
    settle(({ tile, side }) => tile === change.tile && side === change.side);
  }

  return (
    <>
      <div class="board">
        <Table {...{ ground, digits, places, next }} isFollowing={moves !== undefined} onTap={tap} />
        {!moves && (
          <p class="help">Compare the small digits with the large ones, and tap a tile to correct it.</p>
        )}
      </div>
      {corrected !== undefined && (
        <Corrector
          ground={ground}
          tile={corrected}
          digits={digits[corrected] ?? []}
          onChange={correct}
          onClose={(isChecked) => {
            if (isChecked) settle((guess) => guess.tile === corrected + 1, "accepting the guess");
            setCorrected(undefined);
          }}
        />
      )}
      {moves && moves.length > 0 && (
        <StepBar
          steps={moves.map((move) => stepOf(move, ground))}
          walk={{ made: range(done), isHint: false }}
          next={done}
          isBusy={false}
          isSolved={!next}
          onBack={() => go(-1)}
          onNext={() => go(1)}
        />
      )}
      {moves && <div ref={endRef} class="result-end" />}
      <Actions isBusy={isBusy}>
        <Button look="primary" onClick={solve}>
          Solve
        </Button>
      </Actions>
      <SearchStatus search={search}>
        {moves && (
          <Notice
            tone="good"
            title={moves.length > 0 ? `Solved in ${plural(moves.length, "move")}` : "Already solved"}
          />
        )}
        {following && !moves && (
          <Notice tone="warning" title="These tiles have no solution">
            <p>The game’s always have one, so a digit is probably misread.</p>
            <Button onClick={() => keepScreenshot((old) => old && { ...old, isAside: true })}>
              Show why
            </Button>
          </Notice>
        )}
      </SearchStatus>
      {following?.moves ? <AnswerText text={following.text} /> : <div ref={endRef} class="result-end" />}
    </>
  );
}

/** `Stage`, or the screenshot in its place. */
export function orOnScreenshot(Stage: ComponentType<Props>): ComponentType<Props> {
  return function StageOrScreenshot(props) {
    const screenshot = useSighted(props.board);
    if (!screenshot) return <Stage {...props} />;
    return (
      <Frame screenshot={screenshot} noun="digit" board={<Stage {...props} />}>
        {(ground) => <OnScreenshot {...props} ground={ground} />}
      </Frame>
    );
  };
}
