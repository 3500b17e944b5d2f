import type { ClockEdit, ClocksBoard } from "#wasm";

import file from "../../../puzzles/clocks.txt?raw";
import { Dial } from "../moves/dial";
import { type BoardProps, movesStage } from "../moves/stage";
import { Grid } from "../parts/grid";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

const NAMES = "ABCDEFGHI";

function Board({ board, changes, edit }: BoardProps<ClocksBoard, ClockEdit>) {
  return (
    <div class="board">
      <Grid label="Clocks" class="clocks" columns={3} count={9}>
        {(dial, tabIndex) => {
          const quarters = board.quarters[dial] ?? 0;
          return (
            <Dial
              name={`Clock ${NAMES.charAt(dial)}`}
              caption={NAMES.charAt(dial)}
              position={quarters}
              positions={4}
              reading={String(3 * quarters || 12)}
              goal={0}
              isChanging={changes[dial]}
              tabIndex={tabIndex}
              onTurn={(turn) => edit({ turn: { dial, ...turn } })}
            />
          );
        }}
      </Grid>
      <p class="help">Tap a clock to turn it, until the board looks like yours.</p>
    </div>
  );
}

export const clocks: Kind = {
  name: "clocks",
  title: "Clocks",
  about: "Set all nine clocks to twelve. Each of nine moves turns a group of them by a quarter.",
  icon: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5h4",
  example: { text: bare(file) },
  format: "Three rows of hours: 12, 3, 6 or 9. Several grids may follow one another.",
  labels: { quarters: "Numbers are quarter turns" },
  View: workbench(movesStage(Board)),
};
