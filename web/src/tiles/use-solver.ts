// The searches of a game: for a solution, for the best board, and for a hint.

import { useRef } from "preact/hooks";

import type { Source, TileBoard } from "#wasm";

import { type Call, type Report, about, call } from "../engine/call";
import { Refusal } from "../engine/lane";
import type { Ask, Search, Task } from "../engine/use-search";
import { SOLVING, STOPPED } from "../parts/solving";
import { type Game, hinted, reported } from "./game";
import { type Fields, boardIn } from "./report";
import type { Play } from "./use-game";

const HINTING: Task = {
  doing: "Looking for a hint",
  unknown: "It is unknown whether this board can be finished.",
};
export const IMPROVING: Task = { doing: "Improving the board", unknown: "No board was found yet." };

interface Props {
  source: Source;
  board: TileBoard | null;
  play: Play;
  search: Search;
  /** Comes just before a search changes the game for the first time, and for the last. */
  onResult: (isHint?: boolean) => void;
  onSolved: () => void;
}

export function useSolver({ source, board, play, search, onResult, onSolved }: Props) {
  const hintsRef = useRef({ wanted: 0 });

  /** All the boards of one search are one step to undo, and each is kept as it comes. */
  async function runSolve(ask: Ask, label: string, extras: Partial<Call<Fields>> = {}) {
    let kept: Game | undefined;
    const keep = (report: Report<Fields>) =>
      play.keep((game) => (kept = reported(game, report)), play.latest() === kept ? undefined : label);
    function onImproved(report: Report<Fields>) {
      if (!kept) onResult();
      keep(report);
    }
    const report = await call(ask, { verb: "solve", ...about(source), onImproved, ...extras }).then(
      ({ reports }) => reports[0],
      (error: unknown) => {
        // A search that is slow to stop is cut off. Its last board, or the one it began from, is then the result.
        const hasBoard = kept !== undefined || extras.options?.["from"] !== undefined;
        if (hasBoard && error instanceof DOMException && error.name === "AbortError") return null;
        throw error;
      },
    );
    if (report === null) return;
    if (!report || (report.status === "stopped" && !boardIn(report.fields))) throw new Refusal(STOPPED);
    onResult();
    keep(report);
    if (report.status === "solved") onSolved();
  }

  function solve(any = false) {
    const instead =
      any || board?.mayTurn
        ? { label: "Find the best board", run: () => improve() }
        : { label: "Take any answer", run: () => solve(true) };
    search.run({ ...SOLVING, instead }, (ask) => runSolve(ask, "solving", { options: { any } }));
  }

  /** `from` is a board as the command prints it. */
  function improve(from?: string) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const attachments = from === undefined ? [] : [new File([from], "board")];
    const options = { best: true, seed, from: attachments[0]?.name };
    search.run(IMPROVING, (ask) => runSolve(ask, "the best board", { options, attachments }));
  }

  /** Tells whether another hint could follow. */
  async function giveHint(ask: Ask): Promise<boolean> {
    const { arrangement } = play.latest();
    const hint = await ask("hint", { source, placed: arrangement.placed });
    if (hint.advice === "noSolution") await runSolve(ask, "the hint");
    // Undo may have changed the board meanwhile.
    else if (play.latest().arrangement === arrangement) {
      onResult(true);
      play.keep((game) => hinted(game, hint), "the hint");
    }
    return hint.advice === "place";
  }

  /** Clicks that come while a hint is on its way each get one too. */
  function hint() {
    if (hintsRef.current.wanted++ > 0) return;
    const hints = hintsRef.current;
    search.run(HINTING, async (ask) => {
      try {
        while ((await giveHint(ask)) && --hints.wanted > 0);
      } finally {
        hints.wanted = 0;
      }
    });
  }

  return { solve, improve, hint };
}
