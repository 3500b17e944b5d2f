// A screenshot that is being read, or could not be. The puzzle before it is out of sight, lest it be taken for it.

import { useLayoutEffect, useRef } from "preact/hooks";

import type { Control } from "#wasm";

import { declared } from "../engine";
import { isNotDownloaded } from "../engine/downloads";
import { useKeptFiles } from "../files/keep";
import { Picture } from "../files/picture";
import { Actions } from "../parts/actions";
import { Button } from "../parts/button";
import { Notice, ProblemNotice } from "../parts/notice";
import { OptionInputs } from "../parts/option-inputs";
import { useFiles } from "../parts/use-files";
import type { Kind } from "../shell/kind";
import { useShown } from "../state/hooks";
import { ReadAs } from "./read-as";
import { type Screenshot, readAgain, screenshotOf, withScreenshot } from "./screenshot";

interface Props {
  kind: Kind;
  screenshot: Screenshot;
  onFiles: (files: File[]) => void;
}

export function Unread({ kind, screenshot: { files, options, problem }, onFiles }: Props) {
  const { desk } = useShown();
  const file = useKeptFiles(files)?.[0];
  useFiles((transfer) => onFiles([...transfer.files]));
  const { screenshot: own = [], read = [] } = declared[kind.name] ?? {};

  // On a phone the board takes the whole screen, and the button that opened the picture may be far from it.
  const topRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const top = topRef.current;
    const y = top?.getBoundingClientRect().top ?? 0;
    if (y < 0 || y > innerHeight / 3) top?.scrollIntoView();
  }, [files]);

  const set = ({ name }: Control, value: string) =>
    desk.type(`the change of --${name}`, (work) => {
      const old = screenshotOf(work);
      return withScreenshot(work, old && { ...old, options: { ...old.options, [name]: value } });
    });

  return (
    <div ref={topRef} class="workbench">
      <section class="card stage" aria-label="Board">
        <div class="stage-content">
          <div class="outcome" role="status">
            {desk.isBusy ? (
              <Notice tone="info" title="Reading the screenshot…" />
            ) : (
              problem && (
                <ProblemNotice problem={problem}>
                  {!isNotDownloaded(problem) && <ReadAs file={file} not={kind} />}
                </ProblemNotice>
              )
            )}
          </div>
          <div class="picture small">{file && <Picture file={file} name="Your screenshot" />}</div>
          <Actions isBusy={false}>
            <Button look="primary" onClick={() => readAgain(desk)}>
              Read again
            </Button>
            <Button
              onClick={() =>
                desk.change("removing the screenshot", (work) => withScreenshot(work, undefined))
              }
            >
              Remove it
            </Button>
          </Actions>
        </div>
      </section>
      <section class="card options" aria-labelledby="reading-title">
        <h2 id="reading-title">How to read it</h2>
        <OptionInputs
          controls={[...own.filter(({ name }) => name !== "guess"), ...read]}
          values={options}
          labels={kind.labels}
          onChange={set}
        />
      </section>
    </div>
  );
}
