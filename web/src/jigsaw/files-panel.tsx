// Where a jigsaw's files come in, and what is said of them.

import type { Problem } from "#wasm";

import type { Remark } from "../engine/call";
import { problemOf } from "../engine/lane";
import { keepFiles } from "../files/keep";
import { StorageNotice } from "../files/picture";
import { Button } from "../parts/button";
import { FileButton } from "../parts/controls";
import { ICONS } from "../parts/icon";
import { Clause, Notice, ProblemNotice } from "../parts/notice";
import { useFiles } from "../parts/use-files";
import { useStateFor } from "../parts/use-state-for";
import { plural } from "../parts/words";
import type { Kind } from "../shell/kind";
import { useAttached, useShown } from "../state/hooks";
import { withAttached, withNewText } from "../state/work";
import { type Given, droppedFiles, pickedFiles } from "./files";

const EMPTY: Problem = {
  cause: "there are no files in that folder",
  remedy: "choose the folder that holds the tiles",
};

export function FilesPanel({ kind, tiles, notes }: { kind: Kind; tiles: File[]; notes: Remark[] }) {
  const { desk, work } = useShown();
  const [given] = useAttached<Given>("tiles");
  const [refusal, refuse] = useStateFor<Problem>(work);

  async function keep(coming: File[] | Promise<File[]>) {
    const files = await coming;
    if (files.length === 0) {
      refuse(EMPTY);
      return;
    }
    const tiles: Given = { files: await keepFiles(kind.name, files) };
    desk.change("opening the tiles", (work) => withAttached(withNewText(work, "", kind.pins), { tiles }));
    // On a phone the board is above.
    scrollTo({ top: 0 });
  }
  const open = (files: File[] | Promise<File[]>) =>
    void keep(files).catch((error: unknown) => refuse(problemOf(error)));
  const isOver = useFiles((transfer) => open(droppedFiles(transfer)));

  return (
    <section class="card text-panel" aria-labelledby="files-title">
      <h2 id="files-title">Your tiles</h2>
      <p class="help">{kind.format}</p>
      <div class={`drop-zone ${isOver ? "over" : ""}`}>
        <p>Drop or paste images, or drop a folder</p>
        <div class="tools">
          <FileButton multiple onFiles={open}>
            Choose images
          </FileButton>
          <FileButton isForFolder onFiles={(files) => open(pickedFiles(files))}>
            Choose a folder
          </FileButton>
        </div>
      </div>
      <div class="outcome" aria-live="polite">
        {refusal && <ProblemNotice problem={refusal} />}
        {given && <StorageNotice id={given.files} />}
        {notes.map(({ text }) => (
          <Notice key={text} tone="info" title="Note">
            <Clause text={text} />
          </Notice>
        ))}
      </div>
      <div class="quiet-row">
        <p class="file-name" aria-live="polite">
          {tiles.length === 1 ? tiles[0]?.name : plural(tiles.length, "file")}
        </p>
        <Button look="quiet" icon={ICONS.turn} onClick={() => desk.replace("the example", desk.example)}>
          Example
        </Button>
      </div>
    </section>
  );
}
