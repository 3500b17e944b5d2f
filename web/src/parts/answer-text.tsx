import { Button } from "./button";
import { CopyButton } from "./copy";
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

interface Props {
  text: string;
  isOpen?: boolean;
  title?: string;
  /** The words on the button that copies it. */
  copies?: string;
}

/** The answer as the command prints it. */
export function AnswerText({
  text,
  isOpen,
  title = "The answer as text",
  copies = "Copy the answer",
}: Props) {
  return (
    <div class="answer">
      <details open={isOpen}>
        <summary>{title}</summary>
        <pre role="region" aria-label={title} tabIndex={0}>
          {text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}
        </pre>
      </details>
      <div class="quiet-row">
        <CopyButton text={text}>{copies}</CopyButton>
        <Button
          look="quiet"
          icon={ICONS.download}
          onClick={() => download("answer.txt", new Blob([text, "\n"]))}
        >
          Download the text
        </Button>
      </div>
    </div>
  );
}
