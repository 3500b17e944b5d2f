import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/chromium.js";

const PORT = process.env["NINEFOLD_PORT"] ?? "4179";
/** The built folder is served from a sub-path, as it must work from any. */
const BASE = "/some/folder/";
const baseURL = `http://127.0.0.1:${PORT}${BASE}`;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { baseURL, launchOptions: launchOptions(), reducedMotion: "reduce" },
  webServer: { command: `vite preview --port ${PORT} --strictPort --base ${BASE}`, url: baseURL },
});
