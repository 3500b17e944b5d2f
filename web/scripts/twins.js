// Puts the same requests to the native build and to the WebAssembly in a browser.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { WEB } from "./toolchain.js";

/**
 * Bytes are in base64. Each piece of news is its JSON and its bytes.
 * @typedef {{ request: string, attachment: string }} Job
 * @typedef {{ json: string, news: string[][], ms: number }} Timed
 */

/** Nothing listens here: the browser's requests are answered from pkg/. */
const ORIGIN = "http://ninefold.localhost";

/** @returns {Job} */
export const job = (/** @type {import("#wasm").Request} */ request, attachment = "") => ({
  request: JSON.stringify(request),
  attachment,
});

/** What the native build reads. */
export const asLines = (/** @type {Job[]} */ jobs) =>
  jobs.map((each) => `${JSON.stringify(each)}\n`).join("");

/**
 * @param {"dev" | "native"} profile
 * @param {Job[]} jobs
 */
export function askNatively(profile, jobs) {
  const example = ["--package", "ninefold-web", "--example", "native"];
  const args = ["run", "--quiet", "--locked", "--profile", profile, ...example];
  const input = asLines(jobs);
  const lines = execFileSync("cargo", args, { cwd: WEB, input, encoding: "utf8", maxBuffer: Infinity });
  /** @type {unknown} */
  const replies = JSON.parse(`[${lines.trimEnd().replaceAll("\n", ",")}]`);
  return /** @type {Timed[]} */ (replies);
}

/** @param {import("@playwright/test").Page} page */
async function serveModule(page) {
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === "/" ? { contentType: "text/html" } : { path: join(WEB, "pkg", pathname) },
    );
  });
  await page.goto(ORIGIN);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Job[]} jobs
 * @param {string} module Its name in pkg/.
 * @returns {Promise<Timed[]>}
 */
export async function askInBrowser(page, jobs, module) {
  if (!page.url().startsWith(ORIGIN)) await serveModule(page);
  return page.evaluate(
    async ({ jobs, module }) => {
      /** @type {unknown} */
      const loaded = await import(`/ninefold.js?${module}`);
      const wasm = /** @type {typeof import("#wasm")} */ (loaded);
      await wasm.default({ module_or_path: `/${module}.wasm` });
      return jobs.map(({ request, attachment }) => {
        const [bytes, start] = [Uint8Array.fromBase64(attachment), performance.now()];
        /** @type {string[][]} */
        const news = [];
        const json = wasm.respond(request, bytes, {
          progress() {},
          panic: console.error,
          shouldStop: () => false,
          hear: (piece, file) => news.push([piece, file.toBase64()]) > 0,
        });
        const ms = performance.now() - start;
        return { json, news, ms };
      });
    },
    { jobs, module },
  );
}
