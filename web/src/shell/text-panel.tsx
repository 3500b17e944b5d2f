// The puzzle as text, with what its reader has to say of it.

import { useRef } from "preact/hooks";

import type { Place, Problem, Source } from "#wasm";

import { quick } from "../engine";
import { Refusal, problemOf } from "../engine/lane";
import { Button } from "../parts/button";
import { FileButton } from "../parts/controls";
import { ICONS } from "../parts/icon";
import { Clause, Notice, ProblemNotice } from "../parts/notice";
import { useStateFor } from "../parts/use-state-for";

import type { Kind } from "./kind";
import { Share } from "./share";

const [MIN_ROWS, MAX_ROWS] = [6, 14];
/** A text box with more in it freezes the page. */
const MAX_TEXT_BYTES = 1 << 20;
const TOO_LARGE: Problem = {
  cause: "this is over the page's limit of 1 MiB of text",
  remedy: "use the ninefold command",
};

interface Props {
  kind: Kind;
  source: Source;
  problem: Problem | undefined;
  notes: string[];
  onChange: (source: Source) => void;
  onReset: () => void;
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_BYTES) throw new Refusal(TOO_LARGE);
  return quick.ask("decode", {}, { attachment: file });
}

function moveCaret(box: HTMLTextAreaElement, { line, column }: Place) {
  const lines = box.value.split("\n", line);
  // Columns count code points, and a text box counts UTF-16 units.
  const lead = Array.from(lines.pop() ?? "")
    .slice(0, column - 1)
    .join("");
  const at = [...lines, lead].join("\n").length;
  box.setSelectionRange(at, at + 1);
  box.focus();
}

export function TextPanel({ kind, source, problem, notes, onChange, onReset }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useStateFor<Problem>(source);

  function open([file]: File[]) {
    if (!file) return;
    textOf(file).then(
      (text) => onChange({ ...source, text, case: 0 }),
      (error: unknown) => {
        const { cause, remedy } = problemOf(error);
        setRefusal({ cause: `the file ${file.name}: ${cause}`, remedy });
      },
    );
  }

  const shown = refusal ?? problem;
  const place = shown?.place;
  return (
    <section class="card text-panel" aria-labelledby="text-title">
      <h2 id="text-title">Puzzle text</h2>
      <p id="text-format" class="help">
        {kind.format}
      </p>
      <textarea
        ref={box}
        aria-labelledby="text-title"
        aria-describedby="text-format text-problem"
        aria-invalid={problem !== undefined}
        rows={Math.max(MIN_ROWS, source.text.split("\n", MAX_ROWS).length)}
        wrap={kind.hasLongLines ? "soft" : "off"}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={source.text}
        onInput={({ currentTarget }) => onChange({ ...source, text: currentTarget.value })}
        onPaste={(event) => {
          if ((event.clipboardData?.getData("text").length ?? 0) <= MAX_TEXT_BYTES) return;
          event.preventDefault();
          setRefusal(TOO_LARGE);
        }}
        onDrop={(event) => {
          if (!event.dataTransfer?.files.length) return;
          event.preventDefault();
          open([...event.dataTransfer.files]);
        }}
      />
      <div id="text-problem" class="outcome" aria-live="polite">
        {shown && (
          <ProblemNotice problem={shown}>
            {place && (
              <Button onClick={() => box.current && moveCaret(box.current, place)}>
                Go to line {place.line}, column {place.column}
              </Button>
            )}
          </ProblemNotice>
        )}
        {notes.map((note) => (
          <Notice key={note} tone="info" title="Note">
            <Clause text={note} />
          </Notice>
        ))}
      </div>
      <Share source={source}>
        <FileButton look="quiet" onFiles={open}>
          Open file
        </FileButton>
        <Button look="quiet" icon={ICONS.turn} onClick={onReset}>
          Example
        </Button>
      </Share>
    </section>
  );
}
