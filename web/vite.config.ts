import { type Plugin, defineConfig } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "connect-src 'self' blob:",
  "style-src 'self'",
  "font-src 'self'",
  "img-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The development server injects styles and opens a socket, so only the built page has the policy. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  server: {
    host: "127.0.0.1",
    fs: { allow: [".", "../puzzles"] },
    watch: { ignored: ["**/target", "**/.toolchain"] },
  },
  preview: { host: "127.0.0.1" },
  build: { modulePreload: false, reportCompressedSize: false, license: { fileName: "licenses.md" } },
});
