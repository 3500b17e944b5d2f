// The rebuilt picture with its doubtful seams. To be adjusted it grows until a finger can hit each tile.

import { useRef, useState } from "preact/hooks";

import { Picture } from "../files/picture";
import { Button } from "../parts/button";
import { Grid } from "../parts/grid";
import { ICONS, Icon } from "../parts/icon";
import { capitalized, placeOf } from "../parts/words";
import { useShown } from "../state/hooks";
import { MIRROR } from "./layout";
import { pinnedTiles } from "./pins";
import { handsOn } from "./rebuilt";
import { type Seam, cutsOf, pathOf } from "./seams";
import type { Drawn } from "./use-picture";

const PIN = "M9 4h6l-1 6 4 4H6l4-4zM12 14v7";
export const MIRRORED = "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z";

interface Props {
  drawn: Drawn;
  seams: Seam[];
  isAdjusting: boolean;
}

const lengths = (cuts: number[]) => cuts.slice(1).map((cut, line) => Math.max(1, cut - (cuts[line] ?? 0)));

export function Board({ drawn: { report, png, cells }, seams, isAdjusting }: Props) {
  const { desk, work } = useShown();
  const [options, hands] = [work.source.options ?? {}, handsOn(desk)];
  const [choice, choose] = useState<{ cell: number; isSwapping?: boolean }>();
  const boardRef = useRef<HTMLDivElement>(null);
  const { size, picture_size: picture, tile } = report;
  const [laid, pinned] = [report.layout.flat(), pinnedTiles(options["fix"])];
  const [across, down] = [cutsOf(report, "x"), cutsOf(report, "y")];
  const chosen = choice && laid[cells.indexOf(choice.cell)];
  const path = pathOf(seams, across, down);
  const doubts = new Set(
    seams.map(({ row, column, below }) => `${(row - 1) * size.width + column - 1} ${below}`),
  );

  function tap(cell: number) {
    if (choice?.isSwapping && choice.cell !== cell) hands.swap(choice.cell, cell);
    choose(choice?.cell === cell && !choice.isSwapping ? undefined : { cell });
  }

  function startSwap(cell: number) {
    choose({ cell, isSwapping: true });
    boardRef.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  function cellButton(index: number, tabIndex: number) {
    const [cell = 0, own] = [cells[index], laid[index]];
    const isPinned = pinned.has(own?.tile ?? 0);
    const words = [
      `${capitalized(placeOf(index, size.width))}: ${own ? `tile ${own.tile}` : "hole"}`,
      isPinned && "pinned",
      doubts.has(`${index} false`) && "doubtful seam on the right",
      doubts.has(`${index} true`) && "doubtful seam below",
    ];
    return (
      <button
        type="button"
        tabIndex={tabIndex}
        aria-label={words.filter(Boolean).join(", ")}
        aria-pressed={choice?.cell === cell}
        onClick={() => tap(cell)}
        onKeyDown={({ key }) => key === "Escape" && choose(undefined)}
      >
        {isPinned && <Icon path={PIN} />}
      </button>
    );
  }

  const tracks = (cuts: number[]) =>
    lengths(cuts)
      .map((length) => `minmax(0, ${length}fr)`)
      .join(" ");
  const style = {
    "--shape": picture.width / picture.height,
    "--across": tracks(across),
    "--down": tracks(down),
    // How many of the narrowest would fill the picture.
    "--columns": isAdjusting ? picture.width / Math.min(...lengths(across)) : 0,
    "--rows": isAdjusting ? picture.height / Math.min(...lengths(down)) : 0,
  };
  return (
    <div ref={boardRef} class="board">
      <div class="scroller">
        <div class={`gridded rebuilt ${isAdjusting ? "enlarged" : ""}`} style={style}>
          <Picture file={png} name="The rebuilt picture" />
          <svg
            class="seams"
            viewBox={`0 0 ${picture.width} ${picture.height}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path class="under" d={path} />
            <path d={path} />
          </svg>
          {isAdjusting && (
            <Grid label="Tiles" class="over" columns={size.width} count={cells.length}>
              {cellButton}
            </Grid>
          )}
        </div>
      </div>
      {isAdjusting && (
        <div class="adjusting" role="group" aria-label="The chosen tile">
          <p class="help" role="status">
            {choice?.isSwapping
              ? "Now tap the tile to swap it with."
              : chosen
                ? `Tile ${chosen.tile}. A pinned tile stays when you solve again.`
                : "Tap a tile to choose it."}
          </p>
          <div class="tools">
            <Button isOff={!chosen} onClick={() => choice && hands.togglePin(choice.cell)}>
              {chosen && pinned.has(chosen.tile) ? "Unpin" : "Pin"}
            </Button>
            <Button isOff={!choice} onClick={() => choice && startSwap(choice.cell)}>
              Swap
            </Button>
            {options["rotate"] && (
              <Button
                icon={ICONS.turn}
                label="Turn the tile"
                isOff={!chosen}
                onClick={() =>
                  choice &&
                  hands.turn(choice.cell, { turns: tile.width === tile.height ? 1 : 2, flipped: false })
                }
              />
            )}
            {options["flips"] && (
              <Button
                icon={MIRRORED}
                label="Mirror the tile"
                isOff={!chosen}
                onClick={() => choice && hands.turn(choice.cell, MIRROR)}
              />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
