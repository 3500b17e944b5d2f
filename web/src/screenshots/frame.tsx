// What stands above a board that was read from a screenshot: what is left to check, and which of the two is shown.

import type { ComponentChildren } from "preact";

import { useKeptFiles } from "../files/keep";
import { StorageNotice, useAddressOf } from "../files/picture";
import { Button } from "../parts/button";
import { Either } from "../parts/controls";
import { Clause, Notice } from "../parts/notice";
import { capitalized, plural } from "../parts/words";
import type { Ground } from "./crop";
import { type Guess, type Screenshot, type Sighting, useScreenshot } from "./screenshot";

/** The screenshot, if one was read and the board is still of its size. */
export function useSighted(board: { width: number; height: number } | null) {
  const [screenshot] = useScreenshot();
  const sighting = screenshot?.sighting;
  const fits = sighting && sighting.board.columns === board?.width && sighting.board.rows === board.height;
  return screenshot && fits ? { ...screenshot, sighting } : undefined;
}

/** Returns what takes the marks off some guesses. With no label, that is part of the change before it. */
export function useSettling() {
  const [, keep] = useScreenshot();
  return (isSettled: (guess: Guess) => boolean, label?: string) =>
    keep((old) => {
      if (!old?.sighting?.guessed.some(isSettled)) return old;
      const guessed = old.sighting.guessed.filter((guess) => !isSettled(guess));
      return { ...old, sighting: { ...old.sighting, guessed } };
    }, label);
}

interface Props {
  screenshot: Screenshot & { sighting: Sighting };
  /** What is guessed, such as "cell". */
  noun: string;
  /** The kind's own board. */
  board: ComponentChildren;
  /** More ways to read it differently. */
  remedies?: ComponentChildren;
  children: (ground: Ground) => ComponentChildren;
}

export function Frame({ screenshot, noun, board, remedies, children }: Props) {
  const { files, options, sighting, notes = [], isAside = false } = screenshot;
  const [, keep] = useScreenshot();
  const settle = useSettling();
  const kept = useKeptFiles(files);
  const address = useAddressOf(kept?.[0]);
  const [guesses, isGone] = [sighting.guessed.length, kept?.length === 0];
  return (
    <>
      <div class="outcome" aria-live="polite">
        {guesses > 0 && (
          <Notice tone="warning" title={`${capitalized(plural(guesses, noun))} could only be guessed`}>
            <p>{guesses > 1 ? "Each has" : "It has"} a question mark on the screenshot. Tap to correct it.</p>
            <Button onClick={() => settle(() => true, "accepting the guesses")}>
              {guesses > 1 ? "They are right" : "It is right"}
            </Button>
          </Notice>
        )}
        {isGone && (
          <Notice tone="info" title="This browser no longer has the screenshot">
            What was read from it is still here.
          </Notice>
        )}
        <StorageNotice id={files} />
      </div>
      <div class="reading">
        <Either
          label="Show"
          words={["Screenshot", "Board"]}
          value={isAside}
          onChange={(isAside) => keep((old) => old && { ...old, isAside })}
        />
        <details>
          <summary>Misread?</summary>
          {notes
            .filter((note) => !note.includes("\n"))
            .map((note) => (
              <p key={note} class="help">
                <Clause text={note} />
              </p>
            ))}
          <div class="tools">
            {remedies}
            <Button onClick={() => keep({ files, options }, "setting the reading aside")}>
              Read it differently
            </Button>
            <Button onClick={() => keep(undefined, "removing the screenshot")}>Remove the screenshot</Button>
          </div>
        </details>
      </div>
      {isAside ? board : children({ ...sighting, address })}
    </>
  );
}
