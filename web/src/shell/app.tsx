// The frame of the page, and the address: `#lights` names a kind, and any other fragment is a link.

import { useEffect, useState } from "preact/hooks";

import type { Problem, Source } from "#wasm";

import { quick } from "../engine";
import { problemOf } from "../engine/lane";
import { KINDS } from "../kinds";
import { Icon } from "../parts/icon";
import { ProblemNotice } from "../parts/notice";
import type { Kind } from "./kind";
import { exampleOf } from "./workbench";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

interface Route {
  kind?: Kind;
  source?: Source;
  problem?: Problem;
}

interface State {
  kind: Kind;
  /** The puzzle of each kind that has left its example. */
  sources: Partial<Record<string, Source>>;
  problem?: Problem;
}

const kindNamed = (name: string) => KINDS.find((kind) => kind.name === name);

export async function routeOf(hash: string): Promise<Route> {
  const fragment = hash.slice(1);
  const kind = fragment === "" ? KINDS[0] : kindNamed(fragment);
  if (kind) return { kind };
  try {
    const source = await quick.ask("readLink", { fragment });
    return { kind: kindNamed(source.kind), source };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

function follow(state: State, { kind = state.kind, source, problem }: Route): State {
  return { kind, problem, sources: source ? { ...state.sources, [kind.name]: source } : state.sources };
}

/** Keeps the puzzle in the address, so that it outlives a reload. */
function useAddress({ kind, sources, problem }: State) {
  const source = sources[kind.name];
  useEffect(() => {
    document.title = `${kind.title} · Ninefold`;
    if (!source || problem || kind.example.text === undefined) return;
    const before = location.hash;
    const timer = setTimeout(() => {
      void quick
        .ask("writeLink", { source })
        .catch(() => kind.name)
        .then((fragment) => location.hash === before && history.replaceState(null, "", `#${fragment}`));
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [kind, source, problem]);
}

export function App({ start }: { start: Route }) {
  const [state, setState] = useState(() => follow({ kind: KINDS[0], sources: {} }, start));
  useAddress(state);
  useEffect(() => {
    const onHashChange = () =>
      void routeOf(location.hash).then((route) => setState((old) => follow(old, route)));
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);

  const { kind, sources, problem } = state;
  const onChange = (source: Source) =>
    setState((old) => ({ kind: old.kind, sources: { ...old.sources, [source.kind]: source } }));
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
        <h1>{kind.title}</h1>
        <p class="about">{kind.about}</p>
        <kind.View
          key={kind.name}
          kind={kind}
          source={sources[kind.name] ?? exampleOf(kind)}
          onChange={onChange}
        />
      </main>
      <footer>Puzzles are solved on your device. Nothing that you enter is sent anywhere.</footer>
    </>
  );
}
