// The board and the tray of a screenshot. A tile that has moved is drawn from its own part of the picture.

import { capitalized, placeOf } from "../../parts/words";
import { SIDES } from "../../tiles/report";
import { Crop, CroppedGrid, type Ground, areaOfCell } from "../crop";
import { type Move, placesIn } from "./moves";

export const isGuessed = ({ guessed }: Ground, tile: number, side: string) =>
  guessed.some((guess) => guess.tile === tile + 1 && guess.side === side);

/** A tile as the screenshot has it. */
export function TileCrop({ ground, tile }: { ground: Ground; tile: number }) {
  const [place, cells] = [placesIn(ground)[tile] ?? 0, ground.board.columns * ground.board.rows];
  const half = place < cells ? ground.board : (ground.tray ?? ground.board);
  return <Crop ground={ground} area={areaOfCell(half, place % cells)} />;
}

interface Props {
  ground: Ground;
  /** Each tile's digits, clockwise from the top. */
  digits: string[][];
  places: number[];
  /** With an answer, the digits that were read give way to the next move. */
  isFollowing: boolean;
  next: Move | undefined;
  onTap: (place: number) => void;
}

export function Table({ ground, digits, places, isFollowing, next, onTap }: Props) {
  const { board, tray = board } = ground;
  const [cells, start] = [board.columns * board.rows, placesIn(ground)];

  function placeButton(place: number, tabIndex: number) {
    const tile = places.indexOf(place);
    const sides = (digits[tile] ?? []).map((digit, at) => {
      const side = SIDES[at] ?? "";
      return { side, digit, isGuess: isGuessed(ground, tile, side) };
    });
    const role = place === next?.from ? "from" : place === next?.to ? "to" : undefined;
    const words = [
      `${capitalized(placeOf(place % cells, board.columns))}: ${tile < 0 ? "empty" : `tile ${tile + 1}`}`,
      ...sides.map(({ side, digit, isGuess }) => `${side} ${digit}${isGuess ? " (a guess)" : ""}`),
      role && `the next move is ${role} here`,
    ];
    return (
      <button
        type="button"
        class={role ?? (sides.some(({ isGuess }) => isGuess) ? "doubted" : undefined)}
        tabIndex={tabIndex}
        aria-label={words.filter(Boolean).join(", ")}
        onClick={() => onTap(place)}
      >
        {tile < 0 && start.includes(place) && <span class="vacated" />}
        {tile >= 0 && start[tile] !== place && <TileCrop ground={ground} tile={tile} />}
        {sides
          .filter(({ isGuess }) => isGuess || !isFollowing)
          .map(({ side, digit, isGuess }) => (
            <span key={side} class={`chip ${side} ${isGuess ? "guess" : ""}`}>
              {digit}
              {isGuess && "?"}
            </span>
          ))}
        {role && next && <span class="spot next">{next.tile + 1}</span>}
      </button>
    );
  }

  const half = (title: string, area: typeof board, first: number) => (
    <div>
      <h2>{title}</h2>
      <CroppedGrid
        label={`${title} on the screenshot`}
        ground={ground}
        area={area}
        next={[next?.from, next?.to]
          .map((place = -1) => place - first)
          .find((cell) => cell >= 0 && cell < cells)}
      >
        {(cell, tabIndex) => placeButton(first + cell, tabIndex)}
      </CroppedGrid>
    </div>
  );
  // An empty board has nothing to check.
  const hasBoard = isFollowing || places.some((place) => place < cells);
  return (
    <div class={hasBoard ? "pair halves" : "pair"}>
      {hasBoard && half("Board", board, 0)}
      {half("Tray", tray, cells)}
    </div>
  );
}
