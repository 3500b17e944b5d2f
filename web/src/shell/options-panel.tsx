// The command's flags, as inputs. The engine reads their values, and refuses the bad ones.

import { Choice } from "../parts/controls";
import type { Option, ViewProps } from "./kind";

function Input({
  option,
  value,
  onChange,
}: {
  option: Option;
  value: string;
  onChange: (value: string) => void;
}) {
  switch (option.type) {
    case "switch":
      return (
        <input
          type="checkbox"
          checked={value === "on"}
          onChange={({ currentTarget }) => onChange(currentTarget.checked ? "on" : "")}
        />
      );
    case "choice":
      return <Choice choices={option.choices} value={value} onChange={onChange} />;
    default:
      return (
        <input
          type="text"
          inputMode={option.type === "number" ? "numeric" : "text"}
          placeholder={option.placeholder}
          spellcheck={false}
          autocapitalize="off"
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      );
  }
}

export function OptionsPanel({ kind, source, onChange }: ViewProps) {
  if (kind.options.length === 0) return null;
  function set(flag: string, value: string) {
    const options = Object.entries({ ...source.options, [flag]: value }).filter(([, given]) => given !== "");
    onChange({ ...source, options: Object.fromEntries(options) });
  }
  return (
    <section class="card options" aria-labelledby="options-title">
      <h2 id="options-title">Options</h2>
      {kind.options.map((option) => (
        <label key={option.flag}>
          <span>
            {option.label} <code>--{option.flag}</code>
          </span>
          <Input
            option={option}
            value={source.options?.[option.flag] ?? ""}
            onChange={(value) => set(option.flag, value)}
          />
        </label>
      ))}
    </section>
  );
}
