// The dialog in which a pack is started, named and put in order.

import { create, find } from "../common/dom";
import { draftOf, keepDraft, newDraftKey, readDrafts } from "../common/drafts";
import { attempt, onPress, withdraw } from "../common/notices";
import * as packs from "../common/packs";
import EPISODE from "./episode.xml?raw";
import { type Library, labelOf } from "./library";

export class PackDialog {
  readonly #dialog = find("#packing", HTMLDialogElement);
  readonly #newName = find("#new-pack-name", HTMLInputElement);
  readonly #name = find("#pack-name", HTMLInputElement);
  readonly #list = find("#episodes", HTMLElement);
  readonly #join = find("#join-pack", HTMLSelectElement);
  readonly #add = find("#add-draft", HTMLSelectElement);
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
    const newName = () => packs.unusedPackName(this.#newName.value);
    const onChange = (id: string, change: () => unknown) => onPress(id, () => this.#change(change));
    onPress("pack", () => {
      this.#newName.value = "";
      this.#show();
      this.#dialog.showModal();
      // On a phone, a field with the focus would have the keyboard cover the episodes.
      if (library.pack) find('[aria-current="true"]', HTMLElement, this.#list).focus();
    });
    onChange("pack-anew", () => this.#addEpisode({ name: newName(), episodes: [] }));
    onChange("pack-this", () => packs.putInPack(library.asDraft(), newName()));
    onChange("new-episode", () => this.#addEpisode(this.pack));
    this.#join.onchange = () =>
      this.#change(() => packs.putInPack(library.asDraft(), this.#join.value));
    this.#add.onchange = () => this.#change(() => packs.putInPack(this.#add.value, this.pack.name));
    this.#name.onchange = () => this.#change(() => packs.renamePack(this.pack, this.#name.value));
    // Enter in a field would otherwise close the dialog, before any refusal could be read.
    this.#dialog.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement))
        return;
      event.preventDefault();
      if (event.target === this.#newName) find("#pack-anew", HTMLElement).click();
      else event.target.dispatchEvent(new Event("change"));
    };
    this.#dialog.onclose = () => this.#dialog.querySelector(".notice") && withdraw();
  }

  /** The pack that it shows, as that is now. */
  get pack(): packs.KeptPack {
    const { pack } = this.#library;
    if (!pack) throw new Error("Another tab has taken this draft out of its pack.");
    return pack;
  }

  close(): void {
    this.#dialog.close();
  }

  /** Adds an episode to write, and opens it. */
  #addEpisode(pack: packs.KeptPack): void {
    packs.checkCount(pack.episodes.length + 1);
    const [key, number] = [newDraftKey(), pack.episodes.length + 1];
    const text = EPISODE.replace('"Episode"', `"Episode ${number}"`).replace(
      'seed="1"',
      `seed="${number}"`,
    );
    keepDraft(key, draftOf(text, 1));
    packs.putInPack(key, pack.name, "");
    this.#library.open(key);
    this.close();
  }

  /** Makes a change, and shows how things then stand even if it is refused. */
  #change(change: () => unknown): void {
    attempt(() => {
      try {
        change();
      } finally {
        this.#library.showChoice();
        this.#show();
      }
    });
  }

  #show(): void {
    const { pack, isExample } = this.#library;
    find("#no-pack", HTMLElement).hidden = pack !== undefined;
    find("#in-pack", HTMLElement).hidden = !pack;
    find("#pack-example", HTMLElement).hidden = !isExample;
    find("#pack-adding", HTMLElement).hidden = this.#name.disabled = isExample;
    const loose = [...readDrafts()].filter(([, draft]) => !draft.pack);
    offerChoices(
      this.#add,
      "Add a draft…",
      loose.map(([key, it]) => new Option(labelOf(it), key)),
    );
    offerChoices(
      this.#join,
      "Or add this scenario to…",
      packs.packsIn().map(({ name }) => new Option(name, name)),
    );
    this.#name.value = pack?.name ?? "";
    // A row stays with its episode, so that a press which ends the editing of a name still lands.
    const rows = new Map(
      Array.from(this.#list.querySelectorAll("li"), (it) => [it.dataset.key, it]),
    );
    const focused = document.activeElement;
    const wanted = (pack?.episodes ?? []).map(({ key }) => rows.get(key) ?? this.#row(key));
    if (wanted.length !== rows.size || wanted.some((row, at) => row !== this.#list.children[at])) {
      this.#list.replaceChildren(...wanted);
      if (focused instanceof HTMLElement) focused.focus();
    }
    for (const [at, row] of wanted.entries()) {
      const { name = "", file = "", key } = pack?.episodes[at] ?? {};
      const [title, up, down] = row.querySelectorAll("button");
      Object.assign(title ?? {}, {
        textContent: name,
        ariaCurrent: String(key === this.#library.episode?.key),
      });
      Object.assign(up ?? {}, { ariaDisabled: String(at === 0) });
      Object.assign(down ?? {}, { ariaDisabled: String(at + 1 === wanted.length) });
      find("input", HTMLInputElement, row).value = file;
    }
  }

  #row(key: string): HTMLLIElement {
    const button = (label: string, ariaLabel: string | null, change: () => unknown) =>
      create("button", { type: "button", ariaLabel, onclick: () => this.#change(change) }, label);
    const file = create("input", { type: "text", ariaLabel: "File name", autocomplete: "off" });
    file.onchange = () => this.#change(() => packs.renameFile(this.pack, key, file.value));
    const title = button("", null, () => {
      this.#library.open(key);
      this.close();
    });
    const changes = create(
      "div",
      { className: "changes", hidden: this.#library.isExample },
      file,
      button("↑", "Move up", () => this.#move(key, -1)),
      button("↓", "Move down", () => this.#move(key, 1)),
      button("Take out", null, () => this.#takeOut(key)),
    );
    const row = create("li", {}, title, changes);
    row.dataset.key = key;
    return row;
  }

  #move(key: string, by: number): void {
    const { name, episodes } = this.pack;
    const from = episodes.findIndex((it) => it.key === key);
    if (from < 0 || !episodes[from + by]) return;
    episodes.splice(from + by, 0, ...episodes.splice(from, 1));
    packs.reorder(name, episodes);
  }

  /** The dialog stays on the pack, as long as that has another episode. */
  #takeOut(key: string): void {
    const other = this.pack.episodes.find((it) => it.key !== key);
    packs.takeOut(key);
    if (other && !this.#library.pack) this.#library.open(other.key);
  }
}

function offerChoices(
  select: HTMLSelectElement,
  prompt: string,
  options: HTMLOptionElement[],
): void {
  select.replaceChildren(new Option(prompt, ""), ...options);
  select.hidden = options.length === 0;
}
