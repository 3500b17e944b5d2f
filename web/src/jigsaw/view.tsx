// A jigsaw comes as image files, so it has no text and no link.

import { useEffect, useMemo, useState } from "preact/hooks";

import type { Rebuilt } from "#wasm";

import { useSearch } from "../engine/use-search";
import { AnswerText, download } from "../parts/answer-text";
import { Button } from "../parts/button";
import { FileButton } from "../parts/controls";
import { ICONS } from "../parts/icon";
import { SearchStatus } from "../parts/search-status";
import { Actions } from "../parts/solving";
import { useStateFor } from "../parts/use-state-for";
import { plural } from "../parts/words";
import { exampleOf } from "../shell/desks";
import type { ViewProps } from "../shell/kind";
import { OptionsPanel } from "../shell/options-panel";
import { EXAMPLE, droppedFiles, inOrder } from "./files";
import { RebuiltPicture, Tiles, Verdict } from "./pictures";

/** Takes files that are dropped anywhere on the page, and tells whether some are over it. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type !== "drop") return;
      void droppedFiles(event.dataTransfer).then((files) => files.length > 0 && onFiles(files));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);
  return isOver;
}

export function JigsawView({ kind, source, onChange }: ViewProps) {
  const [given, setFiles] = useState(EXAMPLE);
  const puzzle = useMemo(() => ({ files: inOrder(given), options: source.options ?? {} }), [given, source]);
  const search = useSearch(puzzle);
  const [result, setResult] = useStateFor<{ rebuilt: Rebuilt; png: Blob }>(puzzle);
  const isOver = useDrop(setFiles);
  const { files, options } = puzzle;

  function rebuild() {
    search.run({ doing: "Fitting the tiles", unknown: "The picture is not finished." }, async (ask) => {
      let png = new Blob();
      const rebuilt = await ask(
        "rebuild",
        { files: files.map(({ name, size }) => ({ name, length: size })), options },
        {
          attachment: new Blob(files),
          onAttachment: (file) => (png = file.slice(0, file.size, "image/png")),
        },
      );
      setResult({ rebuilt, png });
    });
  }

  function reset() {
    setFiles(EXAMPLE);
    onChange({ ...exampleOf(kind) });
  }

  return (
    <div class="workbench">
      <section class="card stage" aria-label="Board">
        <div class="stage-content">
          <div class="board">{result ? <RebuiltPicture {...result} /> : <Tiles files={files} />}</div>
          <Actions isBusy={false}>
            <Button look="primary" onClick={rebuild}>
              Solve
            </Button>
            <Button
              icon={ICONS.download}
              isOff={!result}
              onClick={() => result && download("picture.png", result.png)}
            >
              Download the picture
            </Button>
          </Actions>
          <SearchStatus search={search}>{result && <Verdict rebuilt={result.rebuilt} />}</SearchStatus>
          {result && <AnswerText text={result.rebuilt.layout} />}
        </div>
      </section>
      <div class="side">
        <section class="card text-panel" aria-labelledby="files-title">
          <h2 id="files-title">Your tiles</h2>
          <p class="help">{kind.format}</p>
          <div class={`drop-zone ${isOver ? "over" : ""}`}>
            <p>Drop images or a folder here</p>
            <FileButton multiple onFiles={setFiles}>
              Choose images
            </FileButton>
          </div>
          <div class="quiet-row">
            <p class="file-name" aria-live="polite">
              {files.length === 1 ? files[0]?.name : plural(files.length, "file")}
            </p>
            <Button look="quiet" icon={ICONS.turn} onClick={reset}>
              Example
            </Button>
          </div>
        </section>
        <OptionsPanel kind={kind} source={source} onChange={onChange} />
      </div>
    </div>
  );
}
