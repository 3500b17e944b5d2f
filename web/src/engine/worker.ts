// Runs the WebAssembly, one job at a time.

import init, { type News, type Progress, respond } from "#wasm";

import type { Job, Report } from "./messages";

/** How often a busy worker tells its news, and looks whether it should stop. */
const INTERVAL_MS = 100;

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
    progress: (json) => report({ type: "progress", progress: JSON.parse(json) as Progress }),
    hear: (json, file) => batch.push([JSON.parse(json) as News, file]) > 0,
  });
  tellNews();
  const file = new Blob([reply.attachment as Uint8Array<ArrayBuffer>]);
  const { json } = reply;
  reply.free();
  return { type: "reply", json, attachment: file };
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(report, (error: unknown) => report({ type: "crash", message: String(error) }));
});
