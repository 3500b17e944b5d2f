// Small labelled inputs.

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

import { Button } from "./button";
import { ICONS, Icon } from "./icon";

interface CounterProps {
  label: string;
  /** What its two buttons do, if not to make fewer and more. */
  verbs?: [string, string];
  value: number;
  min?: number;
  max: number;
  /** Where `value` may be behind, as on a board that is being read, go by the difference. */
  onChange: (value: number, by: number) => void;
}

export function Counter({ label, verbs, value, min = 1, max, onChange }: CounterProps) {
  const [down, up] = verbs ?? [`Fewer ${label.toLowerCase()}`, `More ${label.toLowerCase()}`];
  return (
    <div class="tool" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="counter">
        <Button
          icon={ICONS.minus}
          label={down}
          isOff={value <= min}
          onClick={() => onChange(value - 1, -1)}
        />
        <span aria-live="polite">{value}</span>
        <Button icon={ICONS.plus} label={up} isOff={value >= max} onClick={() => onChange(value + 1, 1)} />
      </div>
    </div>
  );
}

interface OneOfProps<Word> {
  label: string;
  words: Word[];
  /** Drawn in place of the words, where room is short. */
  icons?: string[];
  value: Word;
  onChange: (value: Word) => void;
}

export function OneOf<Word extends string>({ label, words, icons, value, onChange }: OneOfProps<Word>) {
  const name = useId();
  return (
    <div class="tool" role="radiogroup" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="either">
        {words.map((word, index) => (
          <label key={index} title={icons && word}>
            <input type="radio" name={name} checked={word === value} onChange={() => onChange(word)} />
            {icons?.[index] ? (
              <>
                <Icon path={icons[index]} />
                <span class="unseen">{word}</span>
              </>
            ) : (
              word
            )}
          </label>
        ))}
      </div>
    </div>
  );
}

interface EitherProps {
  label: string;
  /** The words for `false` and for `true`. */
  words: [string, string];
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Either({ label, words, value, onChange }: EitherProps) {
  const chosen = value ? words[1] : words[0];
  return (
    <OneOf label={label} words={words} value={chosen} onChange={(word) => onChange(word === words[1])} />
  );
}

interface ChoiceProps {
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}

/** It belongs inside a label. */
export function Choice({ choices, value, onChange }: ChoiceProps) {
  return (
    <select value={value || choices[0]?.[0]} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {choices.map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface FileButtonProps {
  look?: "quiet";
  multiple?: boolean;
  /** The media types to offer. */
  accept?: string;
  isForFolder?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ look, multiple, accept, isForFolder, onFiles, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} icon={ICONS.open} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={accept}
        {...(isForFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
