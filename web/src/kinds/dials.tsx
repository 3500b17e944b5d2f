import type { DialsBoard, DialsEdit } from "#wasm";

import file from "../../../puzzles/four-cubes.toml?raw";
import { Dial } from "../moves/dial";
import type { Tally } from "../moves/proof";
import { type BoardProps, movesStage } from "../moves/stage";
import { Counter, Either } from "../parts/controls";
import { Grid, useArrowKeys } from "../parts/grid";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

/** The counter goes no higher. The text may. */
const MAX_POSITIONS = 100;

type Props = BoardProps<DialsBoard, DialsEdit>;

const nameOf = (board: DialsBoard, dial: number) => board.names?.[dial] ?? `dial ${dial + 1}`;

/** Which dials each move turns. A click goes from nothing to a step forwards, a step back, and nothing. */
function Wiring({ board, ahead, edit }: Props) {
  const dials = board.start.length;
  const { handlers, tabIndex } = useArrowKeys(dials, dials * board.moves.length);

  function wire(move: number, name: string, dial: number, forwards: number) {
    const positions = board.positions[dial] ?? 1;
    const steps = forwards > positions / 2 ? forwards - positions : forwards;
    const shown = steps > 0 ? `+${steps}` : `−${-steps}`;
    return (
      <button
        type="button"
        class={steps === 0 ? undefined : "wired"}
        tabIndex={tabIndex(move * dials + dial)}
        aria-label={
          steps === 0
            ? `${name} leaves ${nameOf(board, dial)}`
            : `${name} turns ${nameOf(board, dial)} by ${shown}`
        }
        onClick={() => edit({ wire: { move, dial } })}
      >
        {steps !== 0 && shown}
      </button>
    );
  }

  return (
    <div class="scroller">
      <table class="wiring" role="grid" aria-label="What each move turns" {...handlers}>
        <thead>
          <tr>
            <th scope="col">Move</th>
            {board.start.map((_, dial) => (
              <th key={dial} scope="col">
                {nameOf(board, dial)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.moves.map(([name, steps], move) => (
            <tr key={move} aria-current={move === ahead[0]?.marks[0] ? "step" : undefined}>
              <th scope="row">{name}</th>
              {steps.map((forwards, dial) => (
                <td key={dial}>{wire(move, name, dial, forwards)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Board(props: Props) {
  const { board, changes, marks, edit } = props;
  const { start, goal, maxCount } = board;
  const goalWords = goal?.some((position) => position !== 0) ? "As written" : "All at 0";
  return (
    <div class="board">
      <div class="tools">
        <Counter label="Dials" value={start.length} max={maxCount} onChange={(_, dials) => edit({ dials })} />
        <Counter
          label="Positions"
          value={Math.max(...board.positions)}
          min={2}
          max={MAX_POSITIONS}
          onChange={(_, positions) => edit({ positions })}
        />
        <Counter
          label="Moves"
          value={board.moves.length}
          max={maxCount}
          onChange={(_, moves) => edit({ moves })}
        />
        <Either
          label="Goal"
          words={[goalWords, "All equal"]}
          value={!goal}
          onChange={(equal) => edit({ equal })}
        />
      </div>
      <Grid label="Dials" class="dials" count={start.length}>
        {(dial, tabIndex) => (
          <Dial
            name={nameOf(board, dial)}
            caption={nameOf(board, dial)}
            position={start[dial] ?? 0}
            positions={board.positions[dial] ?? 1}
            reading={board.positionNames?.[start[dial] ?? 0] ?? String(start[dial])}
            goal={goal?.[dial] ?? undefined}
            mark={marks[dial]}
            isChanging={changes[dial]}
            tabIndex={tabIndex}
            onTurn={(turn) => edit({ turn: { dial, ...turn } })}
          />
        )}
      </Grid>
      <Wiring {...props} />
      <p class="help">Tap a dial to set it. In the table, tap the dials that each move turns.</p>
    </div>
  );
}

const tally = ({ start, positions, goal, positionNames }: DialsBoard): Tally => ({
  noun: "dial",
  move: "move",
  values: start,
  positions,
  goals: goal,
  names: positionNames ?? undefined,
});

export const dials: Kind = {
  name: "dials",
  title: "Dials",
  about:
    "Rotating statues, arrows and locks: any puzzle in which each move turns some dials by fixed amounts.",
  icon: "M12 7a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM12 13.5l3-3M12 3v1M4 6l.8.8M20 6l-.8.8",
  example: { text: bare(file) },
  format: "TOML, with positions, start, goal and a table of moves. Rename dials and moves here.",
  hasLongLines: true,
  View: workbench(movesStage(Board, { tally })),
};
