// Where one kind's work lies. Every change goes through here, in the order in which it was asked for, so
// each can be undone and none is lost to one that was slower.

import type { Source } from "#wasm";

import { type History, amended, begun, extended, redone, undone } from "./history";
import { load, save } from "./storage";
import { type Parts, type Work, newWork, withSource } from "./work";

/** Typing with no longer pause is undone at once. */
const PAUSE_MS = 1000;
const SAVE_DELAY_MS = 250;

export class Desk {
  history: History;
  /** False if the browser refused to store the work. */
  isSaved = true;
  #listeners = new Set<() => void>();
  #queue = Promise.resolve();
  #waiting = 0;
  #typedAt = -Infinity;
  #saving: number | undefined;

  constructor(readonly example: Source) {
    this.history = load(example.kind) ?? begun(newWork(example));
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  get work(): Work {
    return this.history.present.work;
  }

  /** Whether a change is still being worked out. */
  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** `label` follows "Undo". Without one, the change becomes part of the one before. */
  change(label: string | undefined, change: (work: Work) => Work) {
    this.#inTurn(() => this.#record(label, change(this.work)));
  }

  /** A change that the engine works out. Those that are asked for meanwhile wait for it. */
  changeSlowly(label: string | undefined, change: (work: Work) => Promise<Work>): Promise<void> {
    return this.#enqueue(async () => this.#record(label, await change(this.work)));
  }

  /** A keystroke, which joins those just before it unless it `startsAnew`. */
  type(label: string, change: (work: Work) => Work, startsAnew = false) {
    this.#inTurn(() => {
      const goesOn = this.history.present.label === label && performance.now() - this.#typedAt < PAUSE_MS;
      if (this.#record(goesOn && !startsAnew ? undefined : label, change(this.work))) {
        this.#typedAt = performance.now();
      }
    });
  }

  /** The same puzzle, changed. */
  edit(label: string, source: Source) {
    this.change(label, (work) => withSource(work, source));
  }

  /** Another puzzle. */
  replace(label: string, source: Source, attached?: Parts) {
    this.change(label, () => newWork({ ...source }, attached));
  }

  undo() {
    this.#inTurn(() => this.#set(undone(this.history)));
  }

  redo() {
    this.#inTurn(() => this.#set(redone(this.history)));
  }

  /** Returns what ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #inTurn(act: () => void) {
    if (this.isBusy) void this.#enqueue(act);
    else act();
  }

  async #enqueue(act: () => unknown): Promise<void> {
    const done = this.#queue.then(act).finally(() => {
      this.#waiting--;
      this.#announce();
    });
    this.#queue = Promise.allSettled([done]).then(() => undefined);
    this.#waiting++;
    this.#announce();
    await done;
  }

  /** Tells whether anything changed. */
  #record(label: string | undefined, work: Work): boolean {
    if (work === this.work) return false;
    this.#set(label === undefined ? amended(this.history, work) : extended(this.history, { work, label }));
    return true;
  }

  #set(history: History) {
    this.history = history;
    this.#typedAt = -Infinity;
    this.#saving ??= window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
    this.#announce();
  }

  #save() {
    if (this.#saving === undefined) return;
    clearTimeout(this.#saving);
    this.#saving = undefined;
    this.isSaved = save(this.example.kind, this.history);
    this.#announce();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}
