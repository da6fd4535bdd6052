// Which scenario is being edited, among the drafts and the examples. An edit makes an example a
// draft.

import { scenarioName } from "../../generated/westerlies";
import { create, find } from "../common/dom";
import * as drafts from "../common/drafts";
import { LocalStore } from "../common/local-store";
import { tell } from "../common/notices";
import type { Group } from "./examples";

type Draft = drafts.Draft;

/** Where a new tab finds the scenario that was last open. A reloaded one has its history. */
const bookmarks = new LocalStore("editor");

export interface LibraryEvents {
  /** Another scenario has been chosen. */
  onOpen(draft: Draft): void;
  /** Another tab has edited this one. */
  onChange(draft: Draft): void;
}

export class Library {
  readonly #select = find("#scenario", HTMLSelectElement);
  readonly #delete = find("#delete", HTMLButtonElement);
  readonly #draftGroup = create("optgroup", { label: "Your drafts" });
  readonly #examples = new Map<string, Draft>();
  readonly #events: LibraryEvents;
  #key = "";
  #draft: Draft = { name: "", text: "", seed: 1 };

  constructor(examples: Group[], events: LibraryEvents) {
    this.#events = events;
    const groups = examples.map(([label, texts]) => {
      const options = texts.map((text) => {
        const name = scenarioName(text) ?? "Unnamed";
        this.#examples.set(`${label}: ${name}`, { name, text, seed: 1 });
        return new Option(name, `${label}: ${name}`);
      });
      return create("optgroup", { label }, ...options);
    });
    this.#select.append(this.#draftGroup, ...groups);
    this.#select.onchange = () => this.#open(this.#select.value);
    this.#delete.onclick = () => {
      if (!confirm(`Delete your draft “${this.name}”? That cannot be undone.`)) return;
      drafts.writeDraft(this.#key, undefined);
      this.#open([...drafts.readDrafts().keys()].at(-1));
    };
    addEventListener("popstate", () => history.state && this.resume());
    drafts.draftStore.watch(() => this.#followOtherTab());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#followOtherTab());
    addEventListener("beforeunload", (event) => drafts.secureDrafts() || event.preventDefault());
  }

  get name(): string {
    return this.#draft.name;
  }

  /** Opens the scenario that this tab had before a reload, or else the one that any tab last had. */
  resume(): void {
    this.#open(history.state?.key ?? bookmarks.read().get("last"), history.state?.seed);
  }

  /** Opens a scenario from outside, as a new draft unless one is just the same. */
  add(text: string, seed: number): void {
    this.#open(drafts.addDraft(text, seed));
  }

  /** Keeps what the editor now has. */
  keep(text: string, seed: number): void {
    const old = this.#draft;
    if (text === old.text && seed === old.seed) return;
    const isNew = this.#examples.has(this.#key) && text !== old.text;
    if (isNew) this.#key = drafts.newDraftKey();
    this.#draft = { name: scenarioName(text) ?? old.name, text, seed };
    if (!this.#examples.has(this.#key)) drafts.writeDraft(this.#key, this.#draft);
    if (isNew || this.name !== old.name || seed !== old.seed) this.#showChoice();
  }

  #open(wanted = "", seed?: number): void {
    const known = new Map([...this.#examples, ...drafts.readDrafts()]);
    const [key, draft] = [...known].find(([key]) => key === wanted) ?? [...known][0] ?? [];
    if (key === undefined || !draft) return;
    this.#key = key;
    this.#draft = this.#examples.has(key) ? { ...draft, seed: seed ?? draft.seed } : draft;
    this.#showChoice();
    this.#events.onOpen(this.#draft);
  }

  #followOtherTab(): void {
    if (!this.#examples.has(this.#key)) {
      const draft = drafts.readDrafts().get(this.#key);
      if (!draft) tell("Another tab has deleted this draft. Edit it here to keep it.");
      else if (draft.text !== this.#draft.text || draft.seed !== this.#draft.seed) {
        this.#draft = draft;
        this.#events.onChange(draft);
      }
    }
    this.#listDrafts();
  }

  #showChoice(): void {
    history.replaceState({ key: this.#key, seed: this.#draft.seed }, "");
    bookmarks.write("last", this.#key);
    this.#listDrafts();
  }

  #listDrafts(): void {
    const all = drafts.readDrafts();
    const isDraft = !this.#examples.has(this.#key);
    if (isDraft) all.set(this.#key, this.#draft);
    const counts = new Map<string, number>();
    const options = Array.from(all, ([key, { name }]) => {
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return new Option(`${name} (draft${count > 1 ? ` ${count}` : ""})`, key);
    });
    this.#draftGroup.replaceChildren(...options);
    this.#draftGroup.hidden = options.length === 0;
    this.#select.value = this.#key;
    this.#delete.disabled = !isDraft;
  }
}
