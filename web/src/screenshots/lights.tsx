// Lights on their screenshot: each cell says what it was read as, and then where to press.

import type { ComponentType } from "preact";

import type { LightsBoard, LightsEdit } from "#wasm";

import { levelOf, nameOf, remarksOn, timesOf } from "../lights/look";
import type { BoardProps } from "../moves/stage";
import { playIn } from "../moves/walk";
import { Button } from "../parts/button";
import { Either } from "../parts/controls";
import { useStateFor } from "../parts/use-state-for";
import { capitalized, placeOf } from "../parts/words";
import { useShown } from "../state/hooks";
import { CroppedGrid, type Ground } from "./crop";
import { Frame, useSettling, useSighted } from "./frame";
import { type Guess, readAgain } from "./screenshot";

type Props = BoardProps<LightsBoard, LightsEdit>;

function Lights({ ground, board, ahead, marks, isFollowing, edit }: Props & { ground: Ground }) {
  const [{ work }, settle] = [useShown(), useSettling()];
  // Each new answer starts out being followed.
  const [isCorrecting = false, setCorrecting] = useStateFor<boolean>(work.source);
  const lights = board.rows.flat();
  const stepAt = new Map(ahead.map((step) => [step.marks[0], step]));
  const cellOf = ({ row = 0, column = 0 }: Guess) => (row - 1) * board.width + column - 1;
  const guessed = new Set(ground.guessed.map(cellOf));

  function tap(cell: number, isBackward: boolean) {
    const isCorrection = (isCorrecting || !stepAt.has(cell)) && !playIn(work).walk?.made.length;
    edit({ turn: { dial: cell, by: isBackward ? -1 : 1 } }, isCorrecting ? undefined : cell);
    if (isCorrection) settle((guess) => cellOf(guess) === cell);
  }

  function cellButton(cell: number, tabIndex: number) {
    const [{ state = 0, isHole = false } = {}, step, mark] = [lights[cell], stepAt.get(cell), marks[cell]];
    const name = isHole ? "hole" : nameOf(board, state);
    const remarks = [guessed.has(cell) && "a guess", ...remarksOn(step, mark)];
    return (
      <button
        type="button"
        class={guessed.has(cell) || mark !== undefined ? "doubted" : undefined}
        tabIndex={tabIndex}
        aria-label={[`${capitalized(placeOf(cell, board.width))}: ${name}`, ...remarks.filter(Boolean)].join(
          ", ",
        )}
        onClick={({ shiftKey }) => tap(cell, shiftKey)}
      >
        {step && (
          <span class={`spot ${step === ahead[0] ? "next" : ""}`}>{board.states > 2 && timesOf(step)}</span>
        )}
        {mark && <span class="chip guess weight">{mark}</span>}
        <span class={`chip ${guessed.has(cell) ? "guess" : levelOf(board, state) > 0 ? "lit" : ""}`}>
          {name}
          {guessed.has(cell) && "?"}
        </span>
      </button>
    );
  }

  return (
    <div class="board">
      {isFollowing && (
        <div class="tools">
          <Either
            label="Tap to"
            words={["Follow", "Correct"]}
            value={isCorrecting}
            onChange={setCorrecting}
          />
        </div>
      )}
      <CroppedGrid
        label="Lights on the screenshot"
        ground={ground}
        area={ground.board}
        next={ahead[0]?.marks[0]}
      >
        {cellButton}
      </CroppedGrid>
      {!isFollowing && (
        <p class="help">
          Compare each label with your game, and tap any that is wrong.
          {board.states > 2 && " A picture doesn’t show the order of the states, so check that too."}
        </p>
      )}
    </div>
  );
}

/** `Board`, or the screenshot in its place. */
export function orOnScreenshot(Board: ComponentType<Props>): ComponentType<Props> {
  return function BoardOrScreenshot(props) {
    const { desk } = useShown();
    const screenshot = useSighted(props.board.isHex ? null : props.board);
    if (!screenshot) return <Board {...props} />;
    const swapped = { swap: screenshot.options["swap"] ? "" : "on", looks: "" };
    return (
      <Frame
        screenshot={screenshot}
        noun="cell"
        board={<Board {...props} />}
        remedies={<Button onClick={() => readAgain(desk, swapped)}>Swap off and on</Button>}
      >
        {(ground) => <Lights {...props} ground={ground} />}
      </Frame>
    );
  };
}
