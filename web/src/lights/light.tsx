import type { Light, LightsBoard, Step } from "#wasm";

import { ICONS, Icon } from "../parts/icon";
import { levelOf, nameOf, remarksOn, timesOf } from "./look";

interface Props {
  board: LightsBoard;
  light: Light;
  place: string;
  /** Whether to draw the goal in place of the state. */
  showsGoal: boolean;
  /** The step that presses it, and whether that is the next. */
  step: Step | undefined;
  isNext: boolean;
  mark: string | undefined;
  tabIndex: number;
  onTap: (isBackward: boolean) => void;
}

function labelOf({ board, light, place, showsGoal, step, mark }: Props): string {
  if (light.isHole) return `${place}: hole`;
  if (showsGoal) return `${place}: goal ${light.goal === null ? "any" : nameOf(board, light.goal)}`;
  const remarks = [light.isLocked && "locked", ...remarksOn(step, mark)];
  return [`${place}: ${nameOf(board, light.state)}`, ...remarks.filter(Boolean)].join(", ");
}

export function LightButton(props: Props) {
  const { board, light, showsGoal, step, isNext, mark, tabIndex, onTap } = props;
  const state = showsGoal ? light.goal : light.state;
  const level = light.isHole || state === null ? 0 : levelOf(board, state);
  const looks = [level > 0 && "on", light.isHole && "hole", mark !== undefined && "concerned"];
  return (
    <button
      type="button"
      class={["light", ...looks.filter(Boolean)].join(" ")}
      style={{ "--level": level }}
      tabIndex={tabIndex}
      aria-label={labelOf(props)}
      onClick={({ shiftKey }) => onTap(shiftKey)}
    >
      {!light.isHole &&
        (board.states > 2 || state === null ? (
          <span class="state">{state ?? "?"}</span>
        ) : (
          <span class="bulb" />
        ))}
      {light.isLocked && <Icon path={ICONS.lock} />}
      {step && (isNext || board.states === 2) && <span class={`press ${isNext ? "next" : ""}`} />}
      {step && board.states > 2 && <small>{timesOf(step)}</small>}
      {mark && <small class="weight">{mark}</small>}
    </button>
  );
}
