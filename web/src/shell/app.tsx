// The frame of the page.

import { useLayoutEffect, useMemo } from "preact/hooks";

import { KINDS } from "../kinds";
import { Icon } from "../parts/icon";
import { Notice, ProblemNotice } from "../parts/notice";
import { Shown, useChangesOf } from "../state/hooks";
import { type Route, useAddress, useRoute } from "./address";
import { deskOf } from "./desks";
import { Downloading } from "./downloading";
import { Guard } from "./guard";
import { UndoButtons } from "./undo";

export function App({ start }: { start: Route }) {
  const [route, setRoute] = useRoute(start);
  const { kind, problem } = route;
  const desk = deskOf(kind);
  useChangesOf(desk);
  const { work } = desk;
  useAddress(route, work.source);
  // A damaged link is past once the user edits.
  useLayoutEffect(() => {
    if (!problem) return;
    const { source } = desk.work;
    return desk.subscribe(() => desk.work.source !== source && setRoute({ kind }));
  }, [desk, kind, problem, setRoute]);
  const shown = useMemo(() => ({ desk, work }), [desk, work]);

  return (
    <>
      <header class="masthead">
        <p class="brand">
          <Icon path="M4 4h16.1M4 12h16.1M4 20h16.1" />
          Ninefold
        </p>
        <nav aria-label="Kinds of puzzle">
          {KINDS.map((each) => (
            <a key={each.name} href={`#${each.name}`} aria-current={each === kind ? "page" : undefined}>
              <Icon path={each.icon} />
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {problem && (
          <div class="banner" role="alert">
            <ProblemNotice problem={problem} />
          </div>
        )}
        {!desk.isSaved && (
          <div class="banner" role="alert">
            <Notice tone="warning" title="This browser won’t store your work">
              Its storage is full or switched off. A reload keeps only the puzzle in the address.
            </Notice>
          </div>
        )}
        <div class="heading">
          <h1>{kind.title}</h1>
          <UndoButtons desk={desk} />
        </div>
        <p class="about">{kind.about}</p>
        <Shown value={shown}>
          <Guard key={kind.name}>
            <kind.View
              kind={kind}
              source={work.source}
              onChange={(source, label = "the change") => desk.edit(label, source)}
            />
          </Guard>
        </Shown>
        <Downloading />
      </main>
      <footer>Puzzles are solved and kept on your device. Nothing that you enter is sent anywhere.</footer>
    </>
  );
}
