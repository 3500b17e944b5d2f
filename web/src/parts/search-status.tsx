// What a search is doing, and what came of it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Progress } from "../engine/messages";
import type { Search, SearchState } from "../engine/use-search";
import { Button } from "./button";
import { Notice, ProblemNotice } from "./notice";
import { revealAtOnce } from "./use-reveal";
import { percent, plural } from "./words";

/** A shorter search shows nothing, rather than a flash. */
const PATIENCE_MS = 250;

function bounds(progress: Progress | undefined): string {
  const { best, lowerBound, outOf } = progress ?? {};
  if (outOf !== undefined)
    return best === undefined ? "" : `The best board matches ${best} of ${outOf} edges.`;
  const found = best === undefined ? "" : `An answer of ${plural(best, "move")} exists. `;
  return found + (lowerBound ? `None has fewer than ${lowerBound.toLocaleString("en")}.` : "");
}

function Running({ state, onStop }: { state: SearchState & { status: "running" }; onStop: () => void }) {
  const [now, setNow] = useState(state.startedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), PATIENCE_MS);
    return () => clearInterval(timer);
  }, []);
  if (now <= state.startedAt) return null;
  // A search for the best board has no end in view.
  const { done, timeLeft } = state.progress?.outOf === undefined ? (state.progress ?? {}) : {};
  const share =
    done === undefined ? "" : ` · ${done < 0.01 ? "under 1%" : `about ${percent(done)}`} searched`;
  return (
    <div ref={revealAtOnce} class="running">
      <div>
        <p>
          <strong role="alert">{state.task.doing}…</strong> {Math.floor((now - state.startedAt) / 1000)} s
          {share}
          {timeLeft && ` · about ${timeLeft} left`}
        </p>
        {done === undefined ? (
          <progress aria-label="Progress" />
        ) : (
          <progress aria-label="Progress" value={done} />
        )}
        <p>{bounds(state.progress)}</p>
      </div>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}

/** The children are the outcome, which a screen reader says when it changes. */
export function SearchStatus({ search, children }: { search: Search; children?: ComponentChildren }) {
  const { state } = search;
  return (
    <>
      {state?.status === "running" && <Running state={state} onStop={search.stop} />}
      <div class="outcome" role="status">
        {children}
        {state?.status === "failed" && <ProblemNotice problem={state.problem} />}
        {state?.status === "stopped" && (
          <Notice tone="warning" title="Stopped">
            <p>
              {state.task.unknown} {bounds(state.progress)}
            </p>
            {state.task.instead && (
              <Button onClick={state.task.instead.run}>{state.task.instead.label}</Button>
            )}
          </Notice>
        )}
      </div>
    </>
  );
}
