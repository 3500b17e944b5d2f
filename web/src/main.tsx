import { render } from "preact";

import { startEngine } from "./engine";
import { Notice } from "./parts/notice";
import { followAddress } from "./shell/address";
import { App } from "./shell/app";
import { carryStateOverReloads } from "./shell/reload";

const page = document.querySelector("#page") ?? document.body;

async function load() {
  carryStateOverReloads();
  startEngine();
  await document.fonts.load("1em Inter").catch(() => []);
  return <App start={await followAddress()} />;
}

const failure = (
  <main class="loading">
    <Notice tone="error" title="Ninefold could not start">
      Reload the page. It needs a browser from 2024 or later, with WebAssembly switched on.
    </Notice>
  </main>
);

const content = await load().catch((error: unknown) => {
  console.error(error);
  return failure;
});
page.replaceChildren();
render(content, page);
