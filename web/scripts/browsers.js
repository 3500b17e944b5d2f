// Where the browsers are, and how to start them without their own network traffic.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} variable @param {string[]} names */
function find(variable, names) {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  // A name that is not found gives Playwright's own error, and only to the tests of that browser.
  return (
    process.env[variable] ?? onPath ?? `${names[0] ?? ""}, which is not on PATH nor named in ${variable}`
  );
}

export const CHROMIUM = {
  executablePath: find("NINEFOLD_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

export const FIREFOX = { executablePath: find("NINEFOLD_FIREFOX", ["firefox-esr", "firefox"]) };
