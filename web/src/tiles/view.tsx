// A kind with tiles: its workbench, or in its place the tiles that are being entered.

import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { TileBoard } from "#wasm";

import { Button } from "../parts/button";
import { ICONS } from "../parts/icon";
import type { StageProps, ViewProps } from "../shell/kind";
import { workbench } from "../shell/workbench";
import { useAttached, useShown } from "../state/hooks";
import { withAttached } from "../state/work";
import { type Draft, type Style, newDraft, sourceOf } from "./entry/draft";
import { Entry } from "./entry/entry";
import type { Edit } from "./entry/keys";
import { TilesStage } from "./stage";

/** `style` is what a new draft begins with. */
export function tilesView(
  style: Style,
  Stage: ComponentType<StageProps<TileBoard>> = TilesStage,
): ComponentType<ViewProps> {
  const Workbench = workbench(Stage);
  return function TilesView(view) {
    const { desk } = useShown();
    const [draft, keepDraft] = useAttached<Draft>("draft");
    const opener = useRef<HTMLDivElement>(null);
    const isLeavingRef = useRef(false);
    // The button that ends the entry takes the keyboard's place with it.
    useLayoutEffect(() => {
      if (isLeavingRef.current) opener.current?.querySelector("button")?.focus();
      isLeavingRef.current = false;
    }, [draft]);
    const leave = (act: () => void) => () => {
      isLeavingRef.current = true;
      act();
    };
    const edit: Edit = (change) =>
      desk.type("entering tiles", (work) => {
        const old = work.attached["draft"] as Draft | undefined;
        return old ? withAttached(work, { draft: change(old) }) : work;
      });

    return draft ? (
      <Entry
        draft={draft}
        edit={edit}
        onCursor={(cursor) => keepDraft((old) => old && { ...old, cursor })}
        onDone={leave(() => desk.replace("using the tiles", sourceOf(draft, view.kind.name)))}
        onCancel={leave(() => keepDraft(undefined, "cancelling"))}
      />
    ) : (
      <>
        <div ref={opener} class="way-in">
          <Button icon={ICONS.plus} onClick={() => keepDraft(newDraft(style), "the new tiles")}>
            Enter your own tiles
          </Button>
        </div>
        <Workbench {...view} />
      </>
    );
  };
}
