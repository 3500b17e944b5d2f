// What came of a search, in a line or two.

import { Clause, Notice } from "../parts/notice";
import { plural } from "../parts/words";
import type { Explanation } from "./proof";
import type { Answer } from "./walk";

interface Props {
  answer: Answer;
  explanation: Explanation | undefined;
  isHint: boolean;
  nouns: [string, string];
}

export function Verdict({ answer, explanation, isHint, nouns }: Props) {
  if (answer.status === "noSolution") {
    const { reason } = answer.proof;
    return (
      <Notice tone="warning" title="This puzzle has no solution">
        {explanation && <p>{explanation.sentence}</p>}
        <p>Check your copy, and the rules.</p>
        {reason !== null && (
          <details>
            <summary>The algebra</summary>
            <p class="reason">
              <Clause text={reason} />
            </p>
          </details>
        )}
      </Notice>
    );
  }
  const { solution, search } = answer;
  if (solution?.length === 0) {
    return (
      <Notice tone="good" title="Already solved">
        Set the board as your puzzle stands, and solve again.
      </Notice>
    );
  }
  const length = solution && !isHint && plural(solution.length, ...nouns);
  if (search === "stopped") {
    return (
      <Notice tone="warning" title="Stopped">
        This is the best answer so far{length && `, with ${length}`}. It works, but a shorter one may exist.
      </Notice>
    );
  }
  if (isHint) return null;
  return (
    <Notice tone="good" title={length ? `Solved in ${length}` : "Solved"}>
      {search === "any" ? "A shorter answer may exist." : "No shorter answer exists."}
    </Notice>
  );
}
