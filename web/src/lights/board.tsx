// A board of lights, to build, to play and to follow an answer on.

import { useEffect, useRef, useState } from "preact/hooks";

import type { LightsBoard, LightsEdit } from "#wasm";

import type { BoardProps } from "../moves/stage";
import { OneOf } from "../parts/controls";
import { Grid } from "../parts/grid";
import { useAttached } from "../state/hooks";
import { LightButton } from "./light";
import { Goals, Shape, Stencil, TOOLS, type Tool } from "./tools";

/** A board that is wider than the screen scrolls sideways to the next light to press. */
function useSideScroll(next: number | undefined) {
  const scrollerRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = scrollerRef.current;
    const ring = scroller?.querySelector(".press.next")?.getBoundingClientRect();
    if (!scroller || !ring) return;
    const { left, right } = scroller.getBoundingClientRect();
    if (ring.left < left || ring.right > right) scroller.scrollBy(ring.left - (left + right) / 2, 0);
  }, [next]);
  return scrollerRef;
}

/** The choice is kept, so that a game goes on after a reload. A new result needs the board to show its lights. */
function useTool(hasResult: boolean) {
  const [kept, keep] = useAttached<Tool>("tool");
  const [tool, setTool] = useState(kept ?? "Set");
  const [hadResult, setHadResult] = useState(false);
  if (hasResult !== hadResult) {
    setHadResult(hasResult);
    if (hasResult && tool !== "Press") setTool("Set");
  }
  function choose(tool: Tool) {
    setTool(tool);
    keep(tool);
  }
  return [tool, choose] as const;
}

export function Board({ board, ahead, marks, isFollowing, edit }: BoardProps<LightsBoard, LightsEdit>) {
  const [chosen, setTool] = useTool(isFollowing || marks.length > 0);
  const scroller = useSideScroll(ahead[0]?.marks[0]);
  const stepAt = new Map(ahead.map((step) => [step.marks[0], step]));
  const cells = board.rows.flatMap((lights, row) =>
    lights.map((light, column) => ({ light, place: `Row ${row + 1}, column ${column + 1}` })),
  );

  function tap(cell: number, isBackward: boolean) {
    if (chosen === "Holes") edit({ hole: { cell } });
    else if (cells[cell]?.light.isHole) return;
    else if (chosen === "Locks") edit({ lock: { cell } });
    else if (chosen === "Goal") edit({ goal: { cell } });
    else if (chosen === "Press") edit({ press: { cell } }, cell);
    else edit({ turn: { dial: cell, by: isBackward ? -1 : 1 } }, cell);
  }

  const follows = isFollowing && (chosen === "Set" || chosen === "Press");
  return (
    <div class="board">
      <Shape board={board} edit={edit} />
      <div class="tools">
        <OneOf label="Tap to change" words={Object.keys(TOOLS) as Tool[]} value={chosen} onChange={setTool} />
      </div>
      <p class="help">{follows ? "Press the marked lights, in any order." : TOOLS[chosen]}</p>
      {chosen === "Goal" && <Goals board={board} edit={edit} />}
      {chosen === "Stencil" && <Stencil board={board} edit={edit} />}
      <div ref={scroller} class="scroller">
        <Grid
          label="Lights"
          class={`lights ${board.isHex ? "hexagons" : ""} ${chosen === "Holes" ? "digging" : ""}`}
          columns={board.rows.map((lights) => lights.length)}
          count={cells.length}
        >
          {(cell, tabIndex) => {
            const [shown, step] = [cells[cell], stepAt.get(cell)];
            return (
              shown && (
                <LightButton
                  {...shown}
                  board={board}
                  showsGoal={chosen === "Goal"}
                  step={step}
                  isNext={step !== undefined && step === ahead[0]}
                  mark={marks[cell]}
                  tabIndex={tabIndex}
                  onTap={(isBackward) => tap(cell, isBackward)}
                />
              )
            );
          }}
        </Grid>
      </div>
    </div>
  );
}
