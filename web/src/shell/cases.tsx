// A text with several cases: which one is shown, and the answers to all of them.

import { useMemo } from "preact/hooks";

import type { Source } from "#wasm";

import { about, call } from "../engine/call";
import { type Task, useSearch } from "../engine/use-search";
import { Actions } from "../parts/actions";
import { AnswerText } from "../parts/answer-text";
import { Button } from "../parts/button";
import { Counter } from "../parts/controls";
import { Notice } from "../parts/notice";
import { SearchStatus } from "../parts/search-status";
import { plural } from "../parts/words";
import { usePlay, useShown } from "../state/hooks";
import { caseOf, withSource } from "../state/work";

const SOLVING_ALL: Task = { doing: "Solving all cases", unknown: "No case was finished." };
/** A longer list of cases is cut short. */
const MAX_NAMED = 10;

interface Answers {
  /** As the command prints them. */
  text: string;
  solved: number;
  /** Case numbers, from 1. */
  unsolvable: number[];
}

interface Props {
  source: Source;
  count: number;
  /** From 0. */
  shown: number;
  isBusy: boolean;
}

function Tally({ answers: { solved, unsolvable }, count }: { answers: Answers; count: number }) {
  const open = count - solved - unsolvable.length;
  const named = unsolvable.slice(0, MAX_NAMED).join(", ") + (unsolvable.length > MAX_NAMED ? ", …" : "");
  const share = `${solved.toLocaleString("en")} of ${plural(count, "case")} solved`;
  if (solved === count) return <Notice tone="good" title={`All ${plural(count, "case")} are solved`} />;
  return (
    <Notice tone="warning" title={open > 0 ? `Stopped: ${share}` : share}>
      {unsolvable.length > 0 && (
        <p>
          No solution: {unsolvable.length > 1 ? "cases" : "case"} {named}.
        </p>
      )}
      {open > 0 && <p>Nothing is proven of the other {plural(open, "case")}.</p>}
    </Notice>
  );
}

export function Cases({ source, count, shown, isBusy }: Props) {
  const { desk } = useShown();
  // The search goes on while the user looks at other cases.
  const { text, options } = source;
  const search = useSearch(useMemo(() => ({ text, options }), [text, options]));
  const [answers, keepAnswers] = usePlay<Answers>("answers", "all");

  const within = (index: number) => Math.max(0, Math.min(index, count - 1));
  const move = (by: number) =>
    desk.change("the change of case", (work) =>
      withSource(work, { ...work.source, case: within(within(caseOf(work.source)) + by) }),
    );

  function solveAll() {
    search.run(SOLVING_ALL, async (ask) => {
      const { reports } = await call(ask, { verb: "solve", ...about(source), case: undefined });
      const numbers = (status: string) =>
        reports.filter((each) => each.status === status).map((each) => each.case);
      const text = reports
        .map((report) => report.text)
        .join("")
        .replace(/\n$/, "");
      keepAnswers(
        { text, solved: numbers("solved").length, unsolvable: numbers("no_solution") },
        "solving all cases",
      );
    });
  }

  return (
    <div class="cases">
      <div class="tools">
        <Counter
          label={`Case (of ${count})`}
          verbs={["Previous case", "Next case"]}
          value={shown + 1}
          max={count}
          onChange={(_, by) => move(by)}
        />
        <Actions isBusy={isBusy} label="All cases">
          <Button onClick={solveAll}>Solve all cases</Button>
        </Actions>
      </div>
      <SearchStatus search={search}>{answers && <Tally answers={answers} count={count} />}</SearchStatus>
      {answers?.text && (
        <AnswerText text={answers.text} title="All answers as text" copies="Copy all answers" />
      )}
    </div>
  );
}
