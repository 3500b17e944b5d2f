import { Button } from "./button";
import { ICONS } from "./icon";
import { useStateFor } from "./use-state-for";

/** Tells whether it could: a page on plain HTTP has no clipboard, and a user may refuse it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [isCopied, setCopied] = useStateFor<boolean>(text);
  return (
    <>
      <Button
        look="quiet"
        icon={isCopied ? ICONS.good : ICONS.copy}
        onClick={() => void copy(text).then(setCopied)}
      >
        {children}
      </Button>
      <span class={isCopied ? "unseen" : "help"} aria-live="polite">
        {isCopied === undefined
          ? ""
          : isCopied
            ? "Copied."
            : "The browser refused. Select the text to copy it."}
      </span>
    </>
  );
}
