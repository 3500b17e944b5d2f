// A jigsaw's answer is a best fit, so this says how far to trust it.

import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { percent, plural } from "../parts/words";
import type { Report } from "./layout";
import type { Rebuilt } from "./rebuilt";

interface Props {
  rebuilt: Rebuilt;
  shown: Report;
  doubts: number;
  /** Solves again with more options. */
  onRetry: (options: Record<string, string>) => void;
}

function titleOf({ found, changes }: Rebuilt): string {
  if (changes.length > 0) return "Changed by hand";
  if (found.isStopped) return "Stopped: this is the best so far";
  return found.probably_wrong
    ? "This picture is probably wrong"
    : `Rebuilt, with ${percent(found.confidence)} confidence`;
}

export function Verdict({ rebuilt, shown: { size, tile, holes, exact }, doubts, onRetry }: Props) {
  const { try_rotate, try_flips, probably_wrong, isStopped } = rebuilt.found;
  const isChanged = rebuilt.changes.length > 0;
  const ways = [try_rotate && "turned", try_flips && "mirrored"].filter(Boolean).join(" and ");
  const wanted = { ...(try_rotate && { rotate: "on" }), ...(try_flips && { flips: "on" }) };
  return (
    <Notice
      tone={isChanged ? "info" : probably_wrong || isStopped ? "warning" : "good"}
      title={titleOf(rebuilt)}
    >
      <p>
        {plural(size.width * size.height - holes, "tile")} of {tile.width}×{tile.height} pixels lie on a board
        of {size.width}×{size.height}.{exact && " All overlaps match exactly."}
        {doubts > 0 && ` Dashes mark ${plural(doubts, "doubtful seam")}.`}
      </p>
      {isChanged && <p>Solving again keeps only the tiles that are pinned.</p>}
      {ways ? (
        <>
          <p>Some tiles seem to be {ways}.</p>
          <Button onClick={() => onRetry(wanted)}>Allow that and solve again</Button>
        </>
      ) : (
        probably_wrong &&
        !isChanged && (
          <p>
            Check the sizes under Options, or pin tiles. Those that are tiny, noisy or blank may tell too
            little.
          </p>
        )
      )}
    </Notice>
  );
}
