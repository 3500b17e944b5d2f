import { defineConfig } from "@playwright/test";

import { CHROMIUM, FIREFOX } from "./scripts/browsers.js";

const PORT = process.env["NINEFOLD_PORT"] ?? "4179";
/** The built folder is served from a sub-path, as it must work from any. */
const BASE = "/some/folder/";
const baseURL = `http://127.0.0.1:${PORT}${BASE}`;
const BY_TOUCH = /phone/;
/** A second browser would add little to these but time. */
const ONCE = /access|loading|package|parity/;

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
    {
      name: "touch",
      testMatch: BY_TOUCH,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
    {
      name: "firefox",
      testIgnore: [BY_TOUCH, ONCE],
      // This channel drives a stock Firefox, by WebDriver BiDi.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX },
    },
  ],
  webServer: { command: `vite preview --port ${PORT} --strictPort --base ${BASE}`, url: baseURL },
});
