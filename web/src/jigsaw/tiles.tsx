// The tiles as they came.

import { Picture } from "../files/picture";
import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { plural } from "../parts/words";
import { useShown } from "../state/hooks";
import { withAttached, withNewText } from "../state/work";
import type { Given, sortOut } from "./files";

const MAX_THUMBNAILS = 96;
const FOLDERS_NAMED = 3;

export function Tiles({ files }: { files: File[] }) {
  const shown = files.slice(0, MAX_THUMBNAILS);
  return (
    <div
      class={files.length > 1 ? "thumbnails" : "picture"}
      style={{ "--columns": Math.ceil(Math.sqrt(1.5 * shown.length)) }}
    >
      {shown.map((file, index) => (
        <Picture key={index} file={file} name={file.name} />
      ))}
      {files.length > shown.length && <span class="unshown">+{files.length - shown.length}</span>}
    </div>
  );
}

export function Subfolders({ given, deep, hasChoice }: { given: Given } & ReturnType<typeof sortOut>) {
  const { desk } = useShown();
  if (deep.length === 0) return null;
  const isUsed = given.usesSubfolders === true || !hasChoice;
  const folders = [...new Set(deep.map(({ name }) => name.slice(0, name.lastIndexOf("/"))))];
  const more = folders.length > FOLDERS_NAMED ? ` and ${folders.length - FOLDERS_NAMED} more` : "";
  // The tiles get other numbers, so no pin or layout holds any longer.
  const toggle = () =>
    desk.change("the choice of folders", (work) =>
      withAttached(withNewText(work, "", ["fix"]), { tiles: { ...given, usesSubfolders: !isUsed } }),
    );
  return (
    <Notice
      tone={isUsed ? "info" : "warning"}
      title={`${plural(deep.length, "picture")} in subfolders ${deep.length > 1 ? "are" : "is"} ${isUsed ? "used" : "left out"}`}
    >
      <p>
        From {folders.slice(0, FOLDERS_NAMED).join(", ")}
        {more}.
      </p>
      {hasChoice && (
        <Button onClick={toggle}>{isUsed ? "Leave subfolders out" : "Use subfolders too"}</Button>
      )}
    </Notice>
  );
}
