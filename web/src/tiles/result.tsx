// Where a stage says what came of a search.

import type { ComponentChildren, Ref, TargetedMouseEvent } from "preact";

import type { Search } from "../engine/use-search";
import { SearchStatus } from "../parts/search-status";

/** A notice's button ends that notice, and would take the keyboard's place with it. */
function keepFocus({ target, currentTarget }: TargetedMouseEvent<HTMLElement>) {
  if (!(target instanceof Element && target.closest(".notice button"))) return;
  currentTarget.parentElement
    ?.querySelector<HTMLElement>(".actions .primary")
    ?.focus({ preventScroll: true });
}

interface Props {
  search: Search;
  resultRef: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

export function Result({ search, resultRef, children }: Props) {
  return (
    <div ref={resultRef} class="result" onClickCapture={keepFocus}>
      <SearchStatus search={search}>{children}</SearchStatus>
    </div>
  );
}
