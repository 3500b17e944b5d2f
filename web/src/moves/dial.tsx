// A dial with a hand, to turn by a click or a key.

import type { TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";

import { range } from "../parts/words";

const MAX_TICKS = 24;
/** On a dial with more positions, a click aims the hand instead of turning it by one. */
const MAX_STEPPED = 6;
/** The share of the width around the hub where a click has no direction. */
const HUB = 0.12;
const KEYS: Partial<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

interface Props {
  name: string;
  position: number;
  positions: number;
  /** The position as the puzzle's text has it. */
  reading: string;
  goal: number | undefined;
  /** Words under the dial. */
  caption?: string;
  isChanging: boolean | undefined;
  /** Set if the dial is part of why there is no solution. */
  mark?: string;
  tabIndex: number;
  /** Counts from where the dial stands, unless `from` is given. */
  onTurn: (turn: { by: number; from?: number }) => void;
}

/** The hand's angle, which takes the short way round however often it passes the top. */
function useAngle(wanted: number): number {
  const [angle, setAngle] = useState(wanted);
  const rest = 180 - ((((180 - (wanted - angle)) % 360) + 360) % 360);
  if (Math.abs(rest) > 1e-6) setAngle(angle + rest);
  return angle + rest;
}

export function Dial({
  name,
  position,
  positions,
  reading,
  goal,
  caption,
  isChanging,
  mark,
  tabIndex,
  onTurn,
}: Props) {
  const degrees = (at: number) => (360 * at) / positions;
  const angle = useAngle(degrees(position));

  function onClick(event: TargetedMouseEvent<HTMLButtonElement>) {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5];
    const aims = positions > MAX_STEPPED && event.detail > 0 && Math.hypot(x, y) > HUB && y < 0.5;
    const aimed = Math.round((Math.atan2(x, -y) / (2 * Math.PI)) * positions);
    onTurn(event.shiftKey ? { by: -1 } : aims ? { from: 0, by: aimed } : { by: 1 });
  }

  function onKeyDown({ key, ctrlKey, metaKey }: TargetedKeyboardEvent<HTMLButtonElement>) {
    const by = KEYS[key];
    if (by !== undefined && !ctrlKey && !metaKey) onTurn({ by });
  }

  const remark = isChanging
    ? ", turned by the next step"
    : mark === undefined
      ? ""
      : `, marked ${mark}`.trim();
  return (
    <button
      type="button"
      class={`dial ${isChanging ? "changing" : ""} ${position === goal ? "home" : ""} ${mark === undefined ? "" : "concerned"}`}
      tabIndex={tabIndex}
      aria-label={`${name}: ${reading}${remark}`}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="halo" r="48" />
        <circle class="face" r="43" />
        {range(positions <= MAX_TICKS ? positions : 1).map((tick) => (
          <path key={tick} class="tick" d="M0-38v5" transform={`rotate(${degrees(tick)})`} />
        ))}
        {goal !== undefined && (
          <path class="goal" d="M-5-42h10L0-32z" transform={`rotate(${degrees(goal)})`} />
        )}
        <path class="hand" d="M0 0V-27" style={{ rotate: `${angle}deg` }} />
        <circle class="hub" r="5" />
      </svg>
      {mark && <small class="weight">{mark}</small>}
      <span class="caption">
        {caption && <span>{caption}</span>} <b>{reading}</b>
      </span>
    </button>
  );
}
