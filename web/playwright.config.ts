import { defineConfig } from "@playwright/test";

import { CHROMIUM, FIREFOX } from "./scripts/browsers.js";
import { PHONE } from "./tests/page";

const PORT = process.env["NINEFOLD_PORT"] ?? "4179";
/** The built folder is served from a sub-path, as it must work from any. */
const BASE = "/some/folder/";
const baseURL = `http://127.0.0.1:${PORT}${BASE}`;
const BY_TOUCH = /phone/;
/** Where browsers differ: history, storage, files and workers. To the rest, a second one adds little but time. */
const IN_FIREFOX = /(files|history|links|random-work|screenshots|stopping)\.spec|@firefox/;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { baseURL, launchOptions: CHROMIUM, reducedMotion: "reduce" },
  projects: [
    { name: "chromium", testIgnore: BY_TOUCH },
    { name: "touch", testMatch: BY_TOUCH, use: PHONE },
    {
      name: "firefox",
      grep: IN_FIREFOX,
      // Its driver has no touch screen.
      grepInvert: /on a phone/,
      use: {
        browserName: "firefox",
        // This drives a stock Firefox, by WebDriver BiDi. From 1.65 on, Playwright needs a command that ESR 153 lacks.
        channel: "moz-firefox",
        // The driver ignores `reducedMotion`.
        launchOptions: { ...FIREFOX, firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } },
      },
    },
  ],
  webServer: { command: `vite preview --port ${PORT} --strictPort --base ${BASE}`, url: baseURL },
});
