import type { ClockEdit, RubiksClockBoard } from "#wasm";

import file from "../../../puzzles/rubiks-clock.txt?raw";
import { Dial } from "../moves/dial";
import { type BoardProps, movesStage } from "../moves/stage";
import { Grid } from "../parts/grid";
import { placeOf, range } from "../parts/words";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

const SIDES = ["Facing you", "Turned over"];

function Board({ board, changes, ahead, isFollowing, edit }: BoardProps<RubiksClockBoard, ClockEdit>) {
  const raised = ahead[0]?.marks ?? [];
  return (
    <div class="board">
      <div class={isFollowing ? "pair following" : "pair"}>
        {SIDES.map((title, side) => (
          <div key={side}>
            <h2>{title}</h2>
            <div class="rubiks-side">
              <Grid label={title} class="rubiks-dials" columns={3} count={9}>
                {(place, tabIndex) => {
                  const [dial, hour] = [9 * side + place, board.sides[side]?.[place] ?? 0];
                  return (
                    <Dial
                      name={`Dial at ${placeOf(place, 3)}`}
                      position={hour}
                      positions={12}
                      reading={String(hour || 12)}
                      goal={0}
                      isChanging={changes[dial]}
                      tabIndex={tabIndex}
                      onTurn={(turn) => edit({ turn: { dial, ...turn } })}
                    />
                  );
                }}
              </Grid>
              {range(4).map((pin) => (
                <span
                  key={pin}
                  class={`pin pin-${pin} ${side === 0 && raised.includes(pin) ? "raised" : ""}`}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      <p class="help">Tap the hour that a dial points at, or paste a scramble. Corners move on both sides.</p>
    </div>
  );
}

export const rubiksClock: Kind = {
  name: "rubiks-clock",
  title: "Rubik’s Clock",
  about:
    "Set all eighteen dials to twelve, in the fewest moves. A move is one turn of a wheel, with any pins raised.",
  icon: "M12 3a9 9 0 100 18 9 9 0 000-18zM9 8.5v1M15 8.5v1M9 14.5v1M15 14.5v1",
  example: { text: bare(file).split("\n")[0] ?? "" },
  format: "A position a line: a WCA scramble, or 14 hours (the facing side, then the other side’s cross).",
  hasLongLines: true,
  View: workbench(movesStage(Board)),
};
