// Which scenario is being edited, among the drafts and the examples. An edit makes an example a
// draft.

import { scenarioName } from "../../generated/westerlies";
import { create, find } from "../common/dom";
import * as drafts from "../common/drafts";
import { askToLast } from "../common/lasting";
import { LocalStore } from "../common/local-store";
import { tell } from "../common/notices";
import type { Group } from "./examples";

type Draft = drafts.Draft;

/** Where a new tab finds the scenario that was last open, and where a reloaded one does. */
const bookmarks = new LocalStore("editor");
const ownBookmarks = new LocalStore("editor", { forThisTab: true });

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
  readonly #binGroup = create("optgroup", { label: "Deleted: choose one to bring it back" });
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
    this.#select.append(this.#draftGroup, ...groups, this.#binGroup);
    this.#select.onchange = () => {
      const key = this.#select.value;
      const deleted = drafts.readBin().get(key);
      this.#open(deleted ? drafts.restoreDraft(key, deleted) : key);
    };
    this.#delete.onclick = () => {
      const draft = this.#draft;
      const binKey = drafts.deleteDraft(this.#key, draft);
      // An example opens, so that a second press has nothing to delete.
      this.#open();
      const actions = { "Bring it back": () => this.#open(drafts.restoreDraft(binKey, draft)) };
      tell(`Deleted “${labelOf(draft)}”.`, { actions });
    };
    drafts.draftStore.watch(() => this.#followOtherTab());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#followOtherTab());
    addEventListener("beforeunload", (event) => drafts.secureDrafts() || event.preventDefault());
  }

  get name(): string {
    return this.#draft.name;
  }

  /** Opens the scenario that this tab had before a reload, or else the one that any tab last had. */
  resume(): void {
    const own = ownBookmarks.read();
    this.#open(own.get("last") ?? bookmarks.read().get("last"), Number(own.get("seed") ?? 1));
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
    if (!this.#examples.has(this.#key)) {
      this.#draft = drafts.keepDraft(this.#key, this.#draft);
      askToLast().catch(() => {});
    }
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
    ownBookmarks.write("last", this.#key);
    ownBookmarks.write("seed", String(this.#draft.seed));
    bookmarks.write("last", this.#key);
    this.#listDrafts();
  }

  #listDrafts(): void {
    const all = drafts.readDrafts();
    const isDraft = !this.#examples.has(this.#key);
    if (isDraft) all.set(this.#key, this.#draft);
    for (const [group, members] of [
      [this.#draftGroup, all],
      [this.#binGroup, drafts.readBin()],
    ] as const) {
      group.replaceChildren(...Array.from(members, ([key, it]) => new Option(labelOf(it), key)));
      group.hidden = members.size === 0;
    }
    this.#select.value = this.#key;
    this.#delete.disabled = !isDraft;
  }
}

function labelOf({ name, copy = 1 }: Draft): string {
  return `${name} (draft${copy > 1 ? ` ${copy}` : ""})`;
}
