// The puzzle as text, with what its reader has to say of it.

import { useRef } from "preact/hooks";

import type { Place, Problem } from "#wasm";

import { problemOf } from "../engine/lane";
import { Button } from "../parts/button";
import { FileButton } from "../parts/controls";
import { ICONS } from "../parts/icon";
import { Clause, Notice, ProblemNotice } from "../parts/notice";
import { useFiles } from "../parts/use-files";
import { useStateFor } from "../parts/use-state-for";
import { ReadAs } from "../screenshots/read-as";
import { useShown } from "../state/hooks";
import { isNewText, withNewText, withSource } from "../state/work";

import type { ViewProps } from "./kind";
import { MAX_TEXT_BYTES, TOO_LARGE, openFile } from "./open-file";
import { Share } from "./share";

const [MIN_ROWS, MAX_ROWS] = [6, 14];

interface Props extends ViewProps {
  problem: Problem | undefined;
  notes: string[];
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

export function TextPanel({ kind, source, problem, notes }: Props) {
  const { desk } = useShown();
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useStateFor<Problem & { given?: File }>(source);

  function open([file]: File[]) {
    if (file)
      openFile(file, kind, desk).catch((error: unknown) => setRefusal({ ...problemOf(error), given: file }));
  }
  const isOver = useFiles(({ files }) => open([...files]));

  function type(text: string) {
    const isNew = isNewText(source.text, text);
    desk.type(
      "the typing",
      (work) => (isNew ? withNewText(work, text, kind.pins) : withSource(work, { ...work.source, text })),
      isNew,
    );
  }

  const shown = refusal ?? problem;
  const place = shown?.place;
  return (
    <section class={`card text-panel ${isOver ? "over" : ""}`} aria-labelledby="text-title">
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
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onPaste={(event) => {
          if ((event.clipboardData?.getData("text").length ?? 0) <= MAX_TEXT_BYTES) return;
          event.preventDefault();
          setRefusal(TOO_LARGE);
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
            <ReadAs file={refusal?.given} not={kind} />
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
        <Button look="quiet" icon={ICONS.turn} onClick={() => desk.replace("the example", desk.example)}>
          Example
        </Button>
      </Share>
    </section>
  );
}
