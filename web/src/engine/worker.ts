// Runs the WebAssembly, one job at a time.

import init, { respond } from "#wasm";

import type { Job, Report } from "./messages";

const PROGRESS_INTERVAL_MS = 100;

const report = (message: Report) => postMessage(message);

async function run({ module, request, attachment }: Job): Promise<Report> {
  await init({ module_or_path: module });
  const bytes = new Uint8Array((await attachment?.arrayBuffer()) ?? new ArrayBuffer(0));
  let reportedAt = 0;
  const reply = respond(request, bytes, (done, best, lowerBound) => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    report({ type: "progress", progress: { done, best, lowerBound } });
  });
  const file = new Blob([reply.attachment as Uint8Array<ArrayBuffer>]);
  const { json } = reply;
  reply.free();
  return { type: "reply", json, attachment: file };
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(report, (error: unknown) => report({ type: "crash", message: String(error) }));
});
