// The scene of a town, the prologue or the epilogue, a page at a time, under the text.

import type { ScenePage, ScenePreview, View } from "../../generated/westerlies";
import { FittedCanvas, watchSize } from "../common/canvas";
import { find } from "../common/dom";
import { tellError } from "../common/notices";
import type { WorkerQueue } from "./worker-queue";

/** The height of the game's screen, and that of a window which has room for it twice over. */
const [SCREEN_HEIGHT, TALL_WINDOW] = [240, 1200];

export class Scene {
  readonly #panel = find("#scene", HTMLDetailsElement);
  readonly #title = find("summary", HTMLElement, this.#panel);
  readonly #room = find("#scene-room", HTMLElement);
  readonly #canvas = find("#scene-picture", HTMLCanvasElement);
  readonly #picture = new FittedCanvas(this.#canvas);
  readonly #back = find("#page-back", HTMLButtonElement);
  readonly #on = find("#page-on", HTMLButtonElement);
  readonly #queue: WorkerQueue;
  readonly #onAppear: () => void;
  #world = { text: "", seed: 0 };
  #wanted?: ScenePage;
  /** The text with the cursor's mark in it, until the page for that is known. */
  #marked?: string;
  /** How many pictures have been asked for, to know a late answer by. */
  #asked = 0;

  /** `onAppear` hears when it takes some of the text's room. */
  constructor(queue: WorkerQueue, onAppear: () => void) {
    this.#queue = queue;
    this.#onAppear = onAppear;
    this.#back.onclick = () => this.#turn(-1);
    this.#on.onclick = () => this.#turn(1);
    watchSize(this.#room, () => this.#fit());
  }

  /** Keeps its page in step with the text and the seed. */
  follow({ text, seed }: View): void {
    if (text === this.#world.text && seed === this.#world.seed) return;
    this.#world = { text, seed };
    this.#ask(this.#wanted, this.#marked);
  }

  showTown(map: number, town: number): void {
    this.#ask({ scene: { town: [map, town] }, page: 0 });
  }

  /** Shows the page that has the cursor's mark. */
  showCursor(marked: string): void {
    this.#ask(this.#wanted, marked);
  }

  clear(): void {
    this.#ask(undefined);
    this.#panel.hidden = true;
  }

  #turn(by: number): void {
    const wanted = this.#wanted;
    if (wanted) this.#ask({ ...wanted, page: Math.max(0, wanted.page + by) });
  }

  #ask(known: ScenePage | undefined, marked?: string): void {
    const asked = ++this.#asked;
    [this.#wanted, this.#marked] = [known, marked];
    this.#panel.ariaBusy = String(Boolean(known || marked));
    if (known || marked) this.#draw(asked).catch(tellError);
  }

  async #draw(asked: number): Promise<void> {
    const [known, marked, { text, seed }] = [this.#wanted, this.#marked, this.#world];
    const drawing = this.#queue.run(async (jobs) => {
      const wanted = (marked ? await jobs.findCursor(marked, seed) : undefined) ?? known;
      return { wanted, preview: wanted && (await jobs.drawScene(text, seed, wanted)) };
    });
    // The list of problems says why there is no world.
    const drawn = await drawing.catch(() => undefined);
    if (asked !== this.#asked) return;
    this.#panel.ariaBusy = "false";
    this.#panel.classList.toggle("stale", !drawn);
    if (!drawn) return;
    const { wanted, preview } = drawn;
    this.#marked = undefined;
    this.#wanted = wanted && preview && { ...wanted, page: preview.page };
    if (preview) this.#show(preview);
    else this.#panel.hidden = true;
  }

  #show({ title, page, pages, picture }: ScenePreview): void {
    const wasHidden = this.#panel.hidden;
    this.#panel.hidden = false;
    this.#title.textContent = `Scene: ${title}`;
    this.#canvas.ariaLabel = `${title}, as the game shows it`;
    find("#page-number", HTMLElement).textContent = `${page + 1} of ${pages}`;
    // A disabled button would lose the keyboard's focus.
    this.#back.ariaDisabled = String(page === 0);
    this.#on.ariaDisabled = String(page + 1 === pages);
    this.#picture.show(picture);
    this.#fit();
    if (wasHidden) this.#onAppear();
  }

  #fit(): void {
    this.#picture.fit(this.#room.clientWidth, SCREEN_HEIGHT * (innerHeight < TALL_WINDOW ? 1 : 2));
  }
}
