// Which scenario is being edited, among the drafts and the examples. An edit makes an example a
// draft, and the game's story a pack of drafts.

import { builtInPack, type Pack, scenarioName } from "../../generated/westerlies";
import { create, find } from "../common/dom";
import * as drafts from "../common/drafts";
import { askToLast } from "../common/lasting";
import { LocalStore } from "../common/local-store";
import { tell } from "../common/notices";
import * as packs from "../common/packs";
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
  /** The game's own story, whose episodes are examples. */
  readonly #story: packs.KeptPack;
  #packGroups: HTMLElement[] = [];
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
    const { name, episodes } = builtInPack();
    this.#story = {
      name,
      episodes: episodes.map((it) => ({
        ...it,
        ...drafts.draftOf(it.text, it.seed),
        key: `Story: ${it.file}`,
      })),
    };
    for (const { key, name, text, seed } of this.#story.episodes)
      this.#examples.set(key, { name, text, seed });
    groups.splice(2, 0, groupOf(`Built-in story: ${name}`, this.#story));
    this.#select.append(this.#draftGroup, ...groups, this.#binGroup);
    this.#select.onchange = () => {
      const key = this.#select.value;
      const deleted = drafts.readBin().get(key);
      this.open(deleted ? drafts.restoreDraft(key, deleted) : key);
    };
    this.#delete.onclick = () => {
      const draft = this.#latest();
      const binKey = drafts.deleteDraft(this.#key, draft);
      // An example opens, so that a second press has nothing to delete.
      this.open();
      const actions = { "Bring it back": () => this.open(drafts.restoreDraft(binKey, draft)) };
      tell(`Deleted “${labelOf(draft)}”.`, { actions });
    };
    drafts.draftStore.watch(() => this.#followOtherTab());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#followOtherTab());
    addEventListener("beforeunload", (event) => drafts.secureDrafts() || event.preventDefault());
  }

  get name(): string {
    return this.#draft.name;
  }

  get isExample(): boolean {
    return this.#examples.has(this.#key);
  }

  /** The pack that it is in, if any, with its text as it stands. */
  get pack(): packs.KeptPack | undefined {
    const all = this.isExample ? [this.#story] : packs.packsIn(this.#drafts());
    return all.find(({ episodes }) => episodes.some(({ key }) => key === this.#key));
  }

  /** Its place in that. */
  get episode(): packs.KeptEpisode | undefined {
    return this.pack?.episodes.find(({ key }) => key === this.#key);
  }

  /** Opens the scenario that this tab had before a reload, or else the one that any tab last had. */
  resume(): void {
    const own = ownBookmarks.read();
    this.open(own.get("last") ?? bookmarks.read().get("last"), Number(own.get("seed") ?? 1));
  }

  /** Opens a scenario from outside, as a new draft unless one is just the same. */
  add(text: string, seed: number): void {
    this.open(drafts.addDraft(text, seed));
  }

  /** Opens a pack from outside, as new drafts unless a pack is just the same. */
  addPack(pack: Pack): void {
    const { name, episodes } = packs.addPack(pack);
    this.open(episodes[0]?.key);
    const count = `${episodes.length} ${episodes.length === 1 ? "episode" : "episodes"}`;
    tell(`Opened the pack “${name}”, of ${count}. Its name and order are under Pack.`);
    askToLast().catch(() => {});
  }

  /** Makes sure that it is a stored draft, and returns its key. */
  asDraft(): string {
    if (this.isExample) this.#key = drafts.newDraftKey();
    this.#draft = drafts.keepDraft(this.#key, this.#latest());
    askToLast().catch(() => {});
    return this.#key;
  }

  /** Keeps what the editor now has. */
  keep(text: string, seed: number): void {
    const old = this.#draft;
    if (text === old.text && seed === old.seed) return;
    const isNew = this.isExample && text !== old.text;
    const place = isNew ? this.#story.episodes.findIndex(({ key }) => key === this.#key) : -1;
    if (place >= 0) this.#key = packs.createPack(this.#story).episodes[place]?.key ?? this.#key;
    this.#draft = { ...old, name: scenarioName(text) ?? old.name, text, seed };
    if (isNew || !this.isExample) this.asDraft();
    if (isNew || this.name !== old.name || seed !== old.seed) this.showChoice();
  }

  /** Opens the draft or the example with this key, or else the first example. */
  open(wanted = "", seed?: number): void {
    const known = new Map([...this.#examples, ...drafts.readDrafts()]);
    const [key, draft] = [...known].find(([key]) => key === wanted) ?? [...known][0] ?? [];
    if (key === undefined || !draft) return;
    this.#key = key;
    this.#draft = this.#examples.has(key) ? { ...draft, seed: seed ?? draft.seed } : draft;
    this.showChoice();
    this.#events.onOpen(this.#draft);
  }

  #followOtherTab(): void {
    if (!this.isExample) {
      const draft = drafts.readDrafts().get(this.#key);
      if (!draft) tell("Another tab has deleted this draft. Edit it here to keep it.");
      else if (draft.text !== this.#draft.text || draft.seed !== this.#draft.seed) {
        this.#draft = draft;
        this.#events.onChange(draft);
      }
    }
    this.#listDrafts();
  }

  /** Lists the drafts as they now are, and bookmarks this one. */
  showChoice(): void {
    ownBookmarks.write("last", this.#key);
    ownBookmarks.write("seed", String(this.#draft.seed));
    bookmarks.write("last", this.#key);
    this.#listDrafts();
  }

  /** This draft, in whichever pack it has last been put, by this tab or another. */
  #latest(): Draft {
    const { pack, file } = drafts.readDrafts().get(this.#key) ?? this.#draft;
    return { ...this.#draft, pack, file };
  }

  /** All the drafts, with this one even if another tab has deleted it. */
  #drafts(): Map<string, Draft> {
    const all = drafts.readDrafts();
    return this.isExample ? all : all.set(this.#key, this.#latest());
  }

  #listDrafts(): void {
    const all = this.#drafts();
    for (const [group, members] of [
      [this.#draftGroup, [...all].filter(([, { pack }]) => !pack)],
      [this.#binGroup, [...drafts.readBin()]],
    ] as const) {
      group.replaceChildren(...members.map(([key, it]) => new Option(labelOf(it), key)));
      group.hidden = members.length === 0;
    }
    for (const group of this.#packGroups) group.remove();
    this.#packGroups = packs.packsIn(all).map((pack) => groupOf(`Pack: ${pack.name}`, pack));
    this.#draftGroup.after(...this.#packGroups);
    this.#select.value = this.#key;
    this.#delete.disabled = this.isExample;
  }
}

export function labelOf({ name, copy = 1 }: Draft): string {
  return `${name} (draft${copy > 1 ? ` ${copy}` : ""})`;
}

function groupOf(label: string, { episodes }: packs.KeptPack): HTMLOptGroupElement {
  const options = episodes.map(({ name, key }, at) => new Option(`${at + 1}. ${name}`, key));
  return create("optgroup", { label }, ...options);
}
