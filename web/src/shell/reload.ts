// If the address is rewritten while a reload is on its way, Chromium loads the older address and drops
// `history.state`. The page would then open its own outdated link over the work. So the state is carried over.

const KEY = "ninefold.reload.v1";

interface Leaving {
  state: unknown;
  at: number;
}

function leave() {
  const leaving: Leaving = { state: history.state, at: Date.now() };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(leaving));
  } catch {
    // With no storage, the link is all that is left of the work.
  }
}

function lostState(): unknown {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type !== "reload") return null;
  try {
    const left = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Leaving | null;
    // A page that was left before this reload began is an earlier visit, and the link has yet to be opened.
    return left && left.at >= performance.timeOrigin ? left.state : null;
  } catch {
    return null;
  }
}

export function carryStateOverReloads() {
  if (history.state === null) history.replaceState(lostState(), "");
  addEventListener("pagehide", leave);
}
