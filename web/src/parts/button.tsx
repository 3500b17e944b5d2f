import type { ComponentChildren } from "preact";

import { Icon } from "./icon";

interface Props {
  onClick: () => void;
  look?: "primary" | "quiet";
  icon?: string;
  label?: string;
  title?: string;
  /** Unlike a disabled button, it keeps the keyboard's place. */
  isOff?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon, label, title, isOff, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={title}
      aria-disabled={isOff || undefined}
      onClick={() => {
        if (!isOff) onClick();
      }}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
