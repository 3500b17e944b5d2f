// The tiles as they came, and the picture that they make.

import { useEffect, useMemo, useState } from "preact/hooks";

import type { Rebuilt } from "#wasm";

import { Clause, Notice } from "../parts/notice";
import { percent, plural } from "../parts/words";

const MAX_THUMBNAILS = 96;

/** The fields of the library's report that are shown. */
interface Report {
  size: { width: number; height: number };
  tile: { width: number; height: number };
  holes: number;
  overlaps: { x: number; y: number };
  layout: ({ tile: number } | null)[][];
  positions: { x: number; y: number }[];
  exact: boolean;
  confidence: number;
  probably_wrong: boolean;
  try_rotate: boolean;
  try_flips: boolean;
  doubtful_seams: { row: number; column: number; below: boolean }[];
}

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
  const [width, height] = rebuilt.picture;
  const { tile, overlaps, layout, positions, doubtful_seams } = rebuilt.report as Report;
  const seams = doubtful_seams.map(({ row, column, below }) => {
    const next = below ? layout[row]?.[column - 1] : layout[row - 1]?.[column];
    const corner = next && positions[next.tile - 1];
    const line = below ? `h${tile.width - overlaps.x}` : `v${tile.height - overlaps.y}`;
    return corner ? `M${corner.x + overlaps.x / 2} ${corner.y + overlaps.y / 2}${line}` : "";
  });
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

function advice({ try_rotate, try_flips, probably_wrong }: Report): string {
  const ways = [try_rotate && "turned", try_flips && "mirrored"].filter(Boolean).join(" and ");
  if (ways) return `Some tiles seem to be ${ways}: allow that under Options.`;
  return probably_wrong
    ? "Check the sizes under Options. Tiles that are tiny, noisy or blank may tell too little."
    : "";
}

/** A jigsaw's answer is a best fit, so this says how far to trust it. */
export function Verdict({ rebuilt }: { rebuilt: Rebuilt }) {
  const report = rebuilt.report as Report;
  const { size, tile, probably_wrong, confidence, doubtful_seams } = report;
  return (
    <Notice
      tone={probably_wrong ? "warning" : "good"}
      title={
        probably_wrong ? "This picture is probably wrong" : `Rebuilt, with ${percent(confidence)} confidence`
      }
    >
      <p>
        {plural(size.width * size.height - report.holes, "tile")} of {tile.width}×{tile.height} pixels lie on
        a board of {size.width}×{size.height}.{report.exact && " All overlaps match exactly."}
        {doubtful_seams.length > 0 && ` Dashes mark ${plural(doubtful_seams.length, "doubtful seam")}.`}{" "}
        {advice(report)}
      </p>
      {rebuilt.notes.map((note) => (
        <p key={note}>
          <Clause text={note} />
        </p>
      ))}
    </Notice>
  );
}
