import type { ComponentChildren } from "preact";

import type { Problem, Source } from "#wasm";

import { quick } from "../engine";
import { problemOf } from "../engine/lane";
import { Button } from "../parts/button";
import { copy } from "../parts/copy";
import { ICONS } from "../parts/icon";
import { Notice, ProblemNotice } from "../parts/notice";
import { useStateFor } from "../parts/use-state-for";

type Shared = { address: string; isCopied: boolean } | { problem: Problem };

async function share(source: Source): Promise<Shared> {
  const address = new URL(`#${await quick.ask("writeLink", { source })}`, location.href).href;
  return { address, isCopied: await copy(address) };
}

/** A row of buttons that starts with the one for a link. */
export function Share({ source, children }: { source: Source; children: ComponentChildren }) {
  const [shared, setShared] = useStateFor<Shared>(source);
  const onClick = () =>
    void share(source).then(setShared, (error: unknown) => setShared({ problem: problemOf(error) }));
  return (
    <>
      <div class="quiet-row">
        <Button look="quiet" icon={ICONS.link} onClick={onClick}>
          Copy link
        </Button>
        {children}
      </div>
      <div class="outcome" aria-live="polite">
        {shared &&
          ("problem" in shared ? (
            <ProblemNotice problem={shared.problem} />
          ) : (
            <Notice tone="good" title={shared.isCopied ? "The link is copied" : "Copy this link"}>
              <input
                aria-label="Link"
                readOnly
                value={shared.address}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </Notice>
          ))}
      </div>
    </>
  );
}
