// Where Chromium is, and how to start it without its own network traffic.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchOptions() {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env["NINEFOLD_CHROMIUM"] ?? onPath;
  if (!executablePath) throw new Error("no chromium is on PATH: install it, or name it in NINEFOLD_CHROMIUM");
  return {
    executablePath,
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  };
}
