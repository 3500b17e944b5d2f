import { Button } from "./button";
import { ICONS } from "./icon";

/** More would be slow to lay out. The download has it all. */
const MAX_SHOWN = 50_000;
/** A browser reads the file some time after the click. */
const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, file: Blob) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** The answer as the command prints it. */
export function AnswerText({ text, isOpen }: { text: string; isOpen?: boolean }) {
  return (
    <details class="answer" open={isOpen}>
      <summary>The answer as text</summary>
      <pre role="region" aria-label="Answer" tabIndex={0}>
        {text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}
      </pre>
      <Button
        look="quiet"
        icon={ICONS.download}
        onClick={() => download("answer.txt", new Blob([text, "\n"]))}
      >
        Download the text
      </Button>
    </details>
  );
}
