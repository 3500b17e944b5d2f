// The tiles as they came, and the picture that they make.

import { useEffect, useMemo, useState } from "preact/hooks";

import type { Rebuilt } from "#wasm";

import { Notice } from "../parts/notice";
import { percent, plural } from "../parts/words";

const MAX_THUMBNAILS = 96;

/** Shows the name instead of a file that the browser can't draw, such as a TIFF. */
function Picture({ file, name }: { file: Blob; name: string }) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [failed, setFailed] = useState<string>();
  if (failed === address) return <span class="unshown">{name}</span>;
  return <img src={address} alt={name} draggable={false} onError={() => setFailed(address)} />;
}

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

export function RebuiltPicture({ rebuilt, png }: { rebuilt: Rebuilt; png: Blob }) {
  const [[width, height], [tileWidth, tileHeight], { overlap }] = [rebuilt.picture, rebuilt.tile, rebuilt];
  const [across, down] = [tileWidth - overlap, tileHeight - overlap];
  const seams = rebuilt.doubtfulSeams.map(
    ([row, column, isBelow]) =>
      `M${column * across + overlap / 2} ${row * down + overlap / 2}${isBelow ? `h${-across}` : `v${-down}`}`,
  );
  return (
    <div class="picture">
      <Picture file={png} name="The rebuilt picture" />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path class="under" d={seams.join("")} />
        <path d={seams.join("")} />
      </svg>
    </div>
  );
}

function advice({ tryRotate, tryFlips, isProbablyWrong }: Rebuilt): string {
  const ways = [tryRotate && "turned", tryFlips && "mirrored"].filter(Boolean).join(" and ");
  if (ways) return `Some tiles seem to be ${ways}: allow that under Options.`;
  return isProbablyWrong
    ? "Check the sizes under Options. Tiles that are tiny, noisy or blank may tell too little."
    : "";
}

/** A jigsaw's answer is a best fit, so this says how far to trust it. */
export function Verdict({ rebuilt }: { rebuilt: Rebuilt }) {
  const { isProbablyWrong, confidence, doubtfulSeams, passedOver } = rebuilt;
  return (
    <Notice
      tone={isProbablyWrong ? "warning" : "good"}
      title={
        isProbablyWrong ? "This picture is probably wrong" : `Rebuilt, with ${percent(confidence)} confidence`
      }
    >
      <p>
        {plural(rebuilt.tiles, "tile")} of {rebuilt.tile.join("×")} pixels lie on a board of{" "}
        {rebuilt.board.join("×")}.{rebuilt.isExact && " All overlaps match exactly."}
        {doubtfulSeams.length > 0 && ` Dashes mark ${plural(doubtfulSeams.length, "doubtful seam")}.`}{" "}
        {advice(rebuilt)}
      </p>
      {passedOver.length > 0 && <p>Passed over, as no pictures: {passedOver.join(", ")}</p>}
    </Notice>
  );
}
