// Seeded random edits, undos, reloads and steps back, beside a plain list of all that the page has shown.
// NINEFOLD_SEEDS runs more of them.

import type { Locator, Page } from "@playwright/test";

import { button, expect, open, paste, settled, stage, tab, test } from "./page";

const SEEDS = Number(process.env["NINEFOLD_SEEDS"] ?? 2);
const ACTIONS = 60;
const TEXTS: Record<string, string[]> = {
  Clocks: ["3 6 9 / 3 6 9 / 3 6 9", "0 1 2 3 0 1 2 3 0\n1 1 1 2 2 2 3 3 3"],
  Lights: ["2x2:edb7,f", "# mine\n###\n#.#\n###", "10110"],
  Dials: ["positions = 3\nstart = [1, 2]\n[moves]\na = [1]\nb = [1, 2]", "[#.] (0) (0,1)"],
  TetraVex: ["1234 5672 3891 7018", "1111\n1111\n1111\n1111"],
};
const TITLES = Object.keys(TEXTS);

/** Park and Miller's generator. */
function picker(seed: number) {
  let state = seed * 7919;
  const below = (count: number) => (state = (state * 48271) % 2147483647) % count;
  return <T>(choices: T[]) => choices[below(choices.length)] as T;
}

/** All that the user would miss: the text, the options, the case, the step and how the board stands. */
async function workOn(page: Page): Promise<string> {
  await expect(button(page, "Solve")).toBeAttached();
  await settled(page);
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
    return JSON.stringify([
      all("textarea, .side .options :is(input, select)").map((input) => input.value + String(input.checked)),
      all(".cases .counter > span, .step span, .answer pre, .reason").map((each) => each.textContent),
      all(".stage .notice strong").some((each) => each.textContent === "Already solved"),
      all(".stage .board [role=grid] button").map((each) => each.getAttribute("aria-label")),
    ]);
  });
}

/** The states of one kind's work, with the place of the present among them. */
interface Line {
  states: string[];
  at: number;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`no work is lost, with seed ${seed}`, async ({ page }) => {
    const pick = picker(seed);
    await open(page, "clocks");
    const lines = new Map<string, Line>();
    const visits = { titles: ["Clocks"], at: 0 };
    const title = () => visits.titles[visits.at] ?? "";

    async function expectLine(): Promise<Line> {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title());
      const line = lines.get(title()) ?? { states: [await workOn(page)], at: 0 };
      lines.set(title(), line);
      await expect.poll(() => workOn(page)).toBe(line.states[line.at]);
      return line;
    }

    /** An action that changes the work is one more state, which replaces any that were undone. */
    async function change(line: Line, act: () => Promise<unknown>) {
      await act();
      await expect.poll(() => workOn(page)).not.toBe(line.states[line.at]);
      line.states.splice(++line.at, Infinity, await workOn(page));
    }

    const isThere = async (target: Locator) => (await target.count()) > 0 && target.first().isEnabled();
    const has = (name: string) => isThere(button(page, name));
    const click = (name: string) => async (line: Line) => {
      if (await has(name)) await change(line, () => button(page, name).click());
    };
    const step = (name: string, key: string, by: number) => async (line: Line) => {
      const can = line.states[line.at + by] !== undefined;
      expect(await has(name)).toBe(can);
      await (can && pick([true, false]) ? button(page, name).click() : page.keyboard.press(key));
      if (can) line.at += by;
    };
    const travel = (by: number) => async () => {
      if (visits.titles[visits.at + by] === undefined) return;
      visits.at += by;
      await (by < 0 ? page.goBack() : page.goForward());
    };
    const actions: Record<string, (line: Line) => Promise<unknown>> = {
      async paste(line) {
        const now = await page.locator("textarea").inputValue();
        await change(line, () => paste(page, pick((TEXTS[title()] ?? []).filter((text) => text !== now))));
      },
      async tap(line) {
        const cells = await stage(page).locator(".dial, .light").all();
        if (cells.length > 0 && !(await has("Previous step"))) await change(line, () => pick(cells).click());
      },
      async place(line) {
        const free = (name: string, label: RegExp) =>
          page.getByRole("grid", { name }).getByRole("button", { name: label }).all();
        const [tiles, cells] = [await free("Tray", /^Tile/), await free("Board", /empty$/)];
        if (tiles.length === 0 || cells.length === 0) return;
        await pick(tiles).click();
        await change(line, () => pick(cells).click());
      },
      async solve(line) {
        const hasResult = (await stage(page).locator(".notice, .step").count()) > 0;
        if (!hasResult) await change(line, () => button(page, "Solve").click());
      },
      next: click("Next step"),
      rows: click("More rows"),
      dials: click("More dials"),
      case: click("Next case"),
      undo: step("Undo", "Control+Z", -1),
      redo: step("Redo", "Control+Shift+Z", 1),
      reload: () => page.reload(),
      back: travel(-1),
      forward: travel(1),
      async tab() {
        const next = pick(TITLES.filter((each) => each !== title()));
        visits.titles.splice(++visits.at, Infinity, next);
        await tab(page, next).click();
      },
    };

    const often = ["paste", "tap", "tap", "place", "place", "solve", "next", "undo"];
    for (let count = 0; count < ACTIONS; count++) {
      const [name, line] = [pick([...Object.keys(actions), ...often]), await expectLine()];
      await test.step(`${title()}: ${name}`, async () => actions[name]?.(line));
    }
    // Every state that the list still has is there to go back to.
    for (const [each, line] of lines) {
      visits.titles[visits.at] = each;
      await tab(page, each).click();
      for (await expectLine(); line.at > 0; await expectLine()) await step("Undo", "Control+Z", -1)(line);
    }
    expect([...lines.values()].flatMap((line) => line.states).length).toBeGreaterThan(lines.size);
  });
}
