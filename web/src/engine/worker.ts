// Runs the WebAssembly, one job at a time.

import init, { type News, type Problem, type Progress, respond } from "#wasm";

import type { Job, Report } from "./messages";

/** How often a busy worker tells its news, and looks whether it should stop. */
const INTERVAL_MS = 100;

const TOO_LARGE: Problem = {
  cause: "this needs more memory than the browser gives",
  remedy: "try a smaller puzzle, or the ninefold command",
};
const UNREADABLE: Problem = {
  cause: "a file can't be read",
  remedy: "it may be a folder, or have moved or changed: choose it again",
};

/** What Rust last said before it gave up. It says nothing when memory runs out. */
let panic: string | undefined;

const report = (message: Report) => postMessage(message);

/** A busy worker hears no message, and shared memory needs headers that a static host may not send. */
function isCut(lifeline: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", lifeline, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

async function run({ module, request, attachment, lifeline }: Job): Promise<Report> {
  await init({ module_or_path: module });
  const bytes = new Uint8Array((await attachment?.arrayBuffer()) ?? new ArrayBuffer(0));
  const batch: [News, Uint8Array<ArrayBuffer>][] = [];
  const tellNews = () => batch.length > 0 && report({ type: "news", batch: batch.splice(0) });
  let [lookedAt, isStopped] = [performance.now(), false];
  function shouldStop() {
    if (performance.now() - lookedAt > INTERVAL_MS) {
      lookedAt = performance.now();
      tellNews();
      isStopped ||= lifeline !== undefined && isCut(lifeline);
    }
    return isStopped;
  }
  const reply = respond(request, bytes, {
    shouldStop,
    panic: (message) => (panic = message),
    progress: (json) => report({ type: "progress", progress: JSON.parse(json) as Progress }),
    hear: (json, file) => batch.push([JSON.parse(json) as News, file]) > 0,
  });
  tellNews();
  const { json } = reply;
  reply.free();
  return { type: "reply", json };
}

function crash(error: unknown): Report {
  const isMemory = error instanceof WebAssembly.RuntimeError && panic === undefined;
  const problem = error instanceof DOMException ? UNREADABLE : isMemory ? TOO_LARGE : undefined;
  return { type: "crash", message: panic ?? String(error), problem };
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(report, (error: unknown) => report(crash(error)));
});
