// A jigsaw comes as image files, so it has no text and no link.

import { useCallback, useMemo } from "preact/hooks";

import { call } from "../engine/call";
import { Refusal } from "../engine/lane";
import { GONE } from "../files/keep";
import { useAwaited } from "../parts/use-awaited";
import { PrintPanel } from "../print/panel";
import type { ViewProps } from "../shell/kind";
import { OptionsPanel } from "../shell/options-panel";
import { useAttached, useShown } from "../state/hooks";
import { type Given, filesGiven, sortOut } from "./files";
import { FilesPanel } from "./files-panel";
import { rebuiltIn } from "./rebuilt";
import { Stage } from "./stage";
import { Subfolders } from "./tiles";
import { applying, askUntil } from "./use-picture";

export function JigsawView(view: ViewProps) {
  const { kind, source } = view;
  const [given] = useAttached<Given>("tiles");
  const { files: id, usesSubfolders } = given ?? {};
  const loaded = useAwaited(useCallback(() => filesGiven(id), [id]));
  const sorted = useMemo(
    () => loaded.value && sortOut(loaded.value, usesSubfolders),
    [loaded.value, usesSubfolders],
  );
  const tiles = sorted?.tiles;

  // The user's files are read at once, so that a damaged one is named before any search. Pins are left to that.
  const controls = JSON.stringify({ ...source.options, fix: undefined });
  const reading = useAwaited(
    useCallback(
      async (signal: AbortSignal) => {
        if (id === undefined || !tiles) return undefined;
        if (tiles.length === 0) throw new Refusal(GONE);
        const wanted = { verb: "read", kind: kind.name, inputs: tiles };
        return call(askUntil(signal), {
          ...wanted,
          controls: JSON.parse(controls) as Record<string, string>,
        });
      },
      [kind, id, tiles, controls],
    ),
  );

  const [puzzle, rebuilt] = [{ inputs: tiles, controls: source.options }, rebuiltIn(useShown().work)];
  return (
    <div class="workbench">
      <section class="card stage" aria-label="Board" aria-busy={!loaded.value && !loaded.problem}>
        <div class="stage-content">
          <div class="outcome" aria-live="polite">
            {given && sorted && <Subfolders given={given} {...sorted} />}
          </div>
          <Stage
            tiles={tiles}
            problem={loaded.problem ?? reading.problem}
            onRetry={loaded.problem ? loaded.retry : reading.retry}
          />
        </div>
      </section>
      <div class="side">
        <FilesPanel kind={kind} tiles={tiles ?? []} notes={reading.last?.remarks ?? []} />
        <OptionsPanel {...view} />
        <PrintPanel puzzle={puzzle} solved={rebuilt && { ...puzzle, ...applying(source.options, rebuilt) }} />
      </div>
    </div>
  );
}
