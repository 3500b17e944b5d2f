// What a kind gains by reading screenshots: a way in above its board, and a view for one that isn't read yet.

import type { Problem } from "#wasm";

import { problemOf } from "../engine/lane";
import { FileButton } from "../parts/controls";
import { ProblemNotice } from "../parts/notice";
import { useStateFor } from "../parts/use-state-for";
import type { Kind, ViewProps } from "../shell/kind";
import { openFile } from "../shell/open-file";
import { useShown } from "../state/hooks";
import { openScreenshot, useScreenshot } from "./screenshot";
import { Unread } from "./unread";

export function readingScreenshots(kind: Kind): Kind {
  function View(props: ViewProps) {
    const { desk, work } = useShown();
    const [screenshot] = useScreenshot();
    const [refusal, refuse] = useStateFor<Problem>(work);
    function open([file]: File[]) {
      if (file) openFile(file, props.kind, desk).catch((error: unknown) => refuse(problemOf(error)));
    }
    return (
      <>
        <div class="way-in">
          <FileButton accept="image/*" onFiles={open}>
            Read a screenshot
          </FileButton>
          <p class="help">Or paste or drop one anywhere.</p>
          <div class="outcome" aria-live="polite">
            {refusal && <ProblemNotice problem={refusal} />}
          </div>
        </div>
        {screenshot && !screenshot.sighting ? (
          <Unread kind={props.kind} screenshot={screenshot} onFiles={open} />
        ) : (
          <kind.View {...props} />
        )}
      </>
    );
  }
  return { ...kind, View, openPicture: (file, desk) => openScreenshot(file, desk, kind) };
}
