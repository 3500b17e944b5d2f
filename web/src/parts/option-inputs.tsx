// The library's options, as inputs. The library reads their values, and refuses the bad ones.

import { useId } from "preact/hooks";

import type { Control } from "#wasm";

import { Choice } from "./controls";
import { Quoting } from "./notice";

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

interface Props {
  controls: Control[];
  values: Record<string, string>;
  /** Short names. An option that has none goes by its help alone. */
  labels?: Record<string, string>;
  onChange: (option: Control, value: string) => void;
}

export function OptionInputs({ controls, values, labels, onChange }: Props) {
  return (
    <>
      {controls.map((option) => (
        <div key={option.name} class="option">
          <label>
            <span>
              {labels?.[option.name] ?? <Quoting text={option.help} />}{" "}
              <code class="flag">--{option.name}</code>
            </span>
            <Input
              option={option}
              value={values[option.name] ?? ""}
              onChange={(value) => onChange(option, value)}
            />
          </label>
          {labels?.[option.name] && option.type === "text" && (
            <p class="help">
              <Quoting text={option.help} />.
            </p>
          )}
        </div>
      ))}
    </>
  );
}
