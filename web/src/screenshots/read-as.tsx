import { KINDS } from "../kinds";
import { Button } from "../parts/button";
import { deskOf } from "../shell/desks";
import type { Kind } from "../shell/kind";

/** For a picture that was given to the wrong kind, as it is when the page has just opened. */
export function ReadAs({ file, not }: { file: File | undefined; not: Kind }) {
  if (!file?.type.startsWith("image/")) return null;
  const open = (kind: Kind) => {
    location.assign(`#${kind.name}`);
    void kind.openPicture?.(file, deskOf(kind));
  };
  return (
    <div class="read-as">
      {KINDS.filter((kind) => kind.openPicture && kind.name !== not.name).map((kind) => (
        <Button key={kind.name} onClick={() => open(kind)}>
          Read it as {kind.title}
        </Button>
      ))}
    </div>
  );
}
