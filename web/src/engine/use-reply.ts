import { useEffect, useState } from "preact/hooks";

import type { Problem, Replies } from "#wasm";

import { quick } from ".";
import { type Question, type Verb, problemOf } from "./lane";

interface Heard<V extends Verb> {
  question?: Question<V>;
  /** The last question that had a reply. It stays while the next is out, so that nothing flickers. */
  last?: { question: Question<V>; reply: Replies[V] };
  problem?: Problem;
}

/** Asks again whenever `question` is another object. */
export function useReply<V extends Verb>(verb: V, question: Question<V> | undefined) {
  const [heard, setHeard] = useState<Heard<V>>({});
  useEffect(() => {
    if (!question) return;
    const control = new AbortController();
    quick.ask(verb, question, { signal: control.signal }).then(
      (reply) => setHeard({ question, last: { question, reply } }),
      (error: unknown) => {
        if (!control.signal.aborted) setHeard(({ last }) => ({ question, last, problem: problemOf(error) }));
      },
    );
    return () => control.abort();
  }, [verb, question]);
  return { last: heard.last, problem: heard.problem, isCurrent: heard.question === question };
}
