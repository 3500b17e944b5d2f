// The library's options, as inputs. The library reads their values, and refuses the bad ones.

import { useId } from "preact/hooks";

import type { Control } from "#wasm";
import { declared } from "../engine";
import { Choice } from "../parts/controls";
import { useShown } from "../state/hooks";
import { withOptions, withSource } from "../state/work";
import type { ViewProps } from "./kind";

interface InputProps {
  option: Control;
  value: string;
  onChange: (value: string) => void;
}

function Input({ option, value, onChange }: InputProps) {
  const list = useId();
  switch (option.type) {
    case "switch":
      return (
        <input
          type="checkbox"
          checked={value === "on"}
          onChange={({ currentTarget }) => onChange(currentTarget.checked ? "on" : "")}
        />
      );
    case "choice": {
      const choices = option.choices.map(([name]): [string, string] => [name, name]);
      return <Choice choices={choices} value={value || option.placeholder} onChange={onChange} />;
    }
    default:
      return (
        <>
          <input
            type="text"
            inputMode={option.type === "number" ? "numeric" : "text"}
            placeholder={option.placeholder}
            list={option.choices.length > 0 ? list : undefined}
            spellcheck={false}
            autocapitalize="off"
            value={value}
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
          />
          <datalist id={list}>
            {option.choices.map(([name, help]) => (
              <option key={name} value={name} label={help} />
            ))}
          </datalist>
        </>
      );
  }
}

export function OptionsPanel({ kind, source }: ViewProps) {
  const { desk } = useShown();
  const options = declared[kind.name]?.read ?? [];
  if (options.length === 0) return null;
  const set = ({ name, type }: Control, value: string) =>
    desk.type(
      `the change of --${name}`,
      (work) => withSource(work, withOptions(work.source, { [name]: value })),
      type === "switch" || type === "choice",
    );
  return (
    <section class="card options" aria-labelledby="options-title">
      <h2 id="options-title">Options</h2>
      {options.map((option) => (
        <label key={option.name} title={option.help}>
          <span>
            {kind.labels?.[option.name] ?? option.help} <code>--{option.name}</code>
          </span>
          <Input
            option={option}
            value={source.options?.[option.name] ?? ""}
            onChange={(value) => set(option, value)}
          />
        </label>
      ))}
    </section>
  );
}
