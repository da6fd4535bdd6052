// Keeps the pictures and the problems in step with the text, the controls and the paint.

import type { ElementSpec } from "@codemirror/lang-xml";
import type { PointerPath, Problem, RingDrawing, View } from "../../generated/westerlies";
import { find } from "../common/dom";
import { messageOf, tell, tellError, withdraw } from "../common/notices";
import { Controls } from "./controls";
import { Editor } from "./editor";
import { MapCanvas } from "./map-canvas";
import { Palette } from "./palette";
import { Ring } from "./ring";
import { Scene } from "./scene";
import { WorkerQueue } from "./worker-queue";

/** The pause in typing after which many worlds are checked. */
const REVIEW_MILLISECONDS = 400;

export class Preview {
  readonly #panel = find("#world", HTMLElement);
  readonly #summary = find("#summary", HTMLElement);
  readonly #showTerrain = find("#show-terrain", HTMLButtonElement);
  readonly #controls: Controls;
  readonly #editor: Editor;
  readonly #mapCanvas: MapCanvas;
  readonly #ring: Ring;
  readonly #scene: Scene;
  readonly #drawing: WorkerQueue;
  readonly #painting: WorkerQueue;
  readonly #reviewing: WorkerQueue;
  readonly #onChange: (view: View) => void;
  /** The strokes that are not yet in the text. */
  readonly #strokes = new Set<PointerPath>();
  #lastCommit: Promise<unknown> = Promise.resolve();
  /** How many scenarios have been opened and redraws asked for, to know a late answer by. */
  #opened = 0;
  #asked = 0;
  /** What this seed's world showed, and what many did once they have been checked. */
  #fault?: Problem;
  #reviewed?: Problem[];
  #reviewTimer?: number;
  #isCommitting = false;
  /** Whether the last edit was a stroke, whose world has yet to be seen. */
  #isPainted = false;

  constructor(module: WebAssembly.Module, elements: ElementSpec[], onChange: (view: View) => void) {
    this.#onChange = onChange;
    this.#drawing = new WorkerQueue(module);
    this.#painting = new WorkerQueue(module);
    this.#reviewing = new WorkerQueue(module);
    this.#editor = new Editor(elements, {
      onEdit: () => this.#edited(),
      onCursor: (line, marked) => {
        if (this.#panel.contains(document.activeElement)) return;
        this.#ring.followLine(line);
        if (marked) this.#scene.showCursor(marked);
      },
    });
    this.#scene = new Scene(new WorkerQueue(module), () => this.#editor.revealCursor());
    const palette = new Palette();
    this.#controls = new Controls(palette, {
      onSeed: () => {
        this.#onChange(this.view);
        this.#redraw();
      },
      onLook: () => this.#redraw(),
    });
    this.#mapCanvas = new MapCanvas(palette, {
      onTown: (map, town) => this.#scene.showTown(map, town),
      onDrag: (path) => {
        this.#strokes.add(path);
        this.#redraw();
      },
      onLift: (path) => {
        withdraw("map");
        const refuse = (error: unknown) => this.#noteOnMap(messageOf(error));
        this.#lastCommit = this.#lastCommit.then(() => this.#commit(path)).catch(refuse);
      },
      onCancel: (path) => {
        this.#strokes.delete(path);
        this.#redraw();
      },
    });
    this.#ring = new Ring(this.#mapCanvas, new WorkerQueue(module), (map) =>
      this.#editor.revealLine(map.line),
    );
    this.#showTerrain.onclick = () => {
      this.#mapCanvas.focus();
      this.#redraw(true);
    };
  }

  /** The world as it is written and shown now. */
  get view(): View {
    return { text: this.#editor.text, ...this.#controls.look };
  }

  /** Why this seed gave no world that can be flown, if it did not. */
  get fault(): Problem | undefined {
    return this.#fault;
  }

  /** Starts on another scenario. */
  open(text: string, seed: number): void {
    this.#opened++;
    this.#strokes.clear();
    withdraw("map");
    this.#fault = undefined;
    this.#controls.setSeed(seed);
    this.#summary.textContent = "";
    this.#ring.clear();
    this.#scene.clear();
    this.#editor.open(text);
    this.#refresh();
  }

  /** Takes up a change to the same scenario, as an edit that can be undone. */
  update(text: string, seed: number): void {
    this.#controls.setSeed(seed);
    this.#editor.replace(text);
    this.#redraw();
  }

  /** Puts the text's cursor on a fault. */
  goTo(line: number, column: number): void {
    this.#editor.goTo(line, column);
  }

  #edited(): void {
    if (!this.#isCommitting) this.#mapCanvas.clearMarks();
    this.#isPainted = this.#isCommitting;
    withdraw("map");
    this.#onChange(this.view);
    this.#refresh();
  }

  #refresh(): void {
    this.#reviewed = undefined;
    this.#reviewing.cancel();
    this.#painting.cancel();
    if (!this.#fault) this.#showProblems();
    clearTimeout(this.#reviewTimer);
    const review = () => this.#review().catch(tellError);
    this.#reviewTimer = window.setTimeout(review, REVIEW_MILLISECONDS);
    this.#redraw();
  }

  /** Terrain stands in for a world if it is asked for, or there is no good picture to keep. */
  #redraw(orTerrain = this.#ring.isTerrain ?? true): void {
    const asked = ++this.#asked;
    this.#panel.ariaBusy = "true";
    this.#scene.follow(this.view);
    this.#draw({ ...this.view, orTerrain })
      .catch(tellError)
      .finally(() => {
        if (asked === this.#asked && this.#strokes.size === 0) this.#panel.ariaBusy = "false";
      });
  }

  async #draw(view: View): Promise<void> {
    const [opened, strokes] = [this.#opened, [...this.#strokes]];
    const written = view.text;
    const last = this.#ring.view;
    const result = await this.#drawing.run(async (jobs) => {
      for (const stroke of strokes) {
        view.text = await jobs.paint(view.text, view.seed, stroke).catch(() => view.text);
      }
      const drawn = await jobs.drawRing(view);
      // The last good world stays, but must follow the layer and the overlays.
      const old = last && { ...view, text: last.text, seed: last.seed, orTerrain: last.orTerrain };
      if (drawn.ring || !old || JSON.stringify(old) === JSON.stringify(last)) return { drawn };
      return { drawn, old: { view: old, ring: (await jobs.drawRing(old)).ring } };
    });
    if (!result || opened !== this.#opened) return;
    if (result.old?.ring) this.#ring.show(result.old.ring, result.old.view);
    this.#show(result.drawn, view);
    if (view.text !== written || written !== this.#editor.text) return;
    const hadWorld = !this.#fault;
    this.#fault = result.drawn.problem;
    if (this.#isPainted && hadWorld && this.#fault?.severity === "error") {
      this.#noteOnMap(`That leaves no world. ${this.#fault.message}`);
    }
    this.#isPainted = false;
    this.#showProblems();
  }

  #show({ ring, problem, hasTerrain }: RingDrawing, view: View): void {
    const kept = this.#ring.view ? " This is the last good one." : "";
    this.#summary.textContent = ring?.summary ?? `No world.${kept}`;
    this.#summary.classList.toggle("error", problem?.severity === "error");
    this.#showTerrain.hidden = !hasTerrain;
    if (!ring) return;
    const wasTerrain = this.#ring.isTerrain;
    this.#ring.show(ring, view);
    if (problem && !wasTerrain) this.#ring.followLine(problem.line);
    this.#controls.suit(ring);
  }

  async #review(): Promise<void> {
    const { text } = this.#editor;
    const reviewed = await this.#reviewing.run((jobs) => jobs.review(text));
    if (!reviewed || text !== this.#editor.text) return;
    this.#reviewed = reviewed;
    this.#showProblems();
  }

  #showProblems(): void {
    const [fault, reviewed] = [this.#fault, this.#reviewed];
    const isNew = ({ line, column, severity }: Problem) =>
      line !== fault?.line || column !== fault.column || severity !== fault.severity;
    const problems = [...(fault ? [fault] : []), ...(reviewed ?? []).filter(isNew)];
    this.#editor.showProblems(problems, reviewed ? "No problems." : "Checking…");
  }

  #noteOnMap(message: string): void {
    tell(message, { topic: "map", beside: find("#map-note", HTMLElement) });
  }

  /** Writes a finished stroke into the text. */
  async #commit(path: PointerPath): Promise<void> {
    try {
      // The player may type while it is worked out, or open another scenario.
      while (this.#strokes.has(path)) {
        const { text, seed } = this.view;
        const painted = await this.#painting.run((jobs) => jobs.paint(text, seed, path));
        if (!painted || text !== this.#editor.text || !this.#strokes.delete(path)) continue;
        if (painted === text) this.#redraw();
        this.#isCommitting = true;
        this.#editor.replace(painted);
        this.#isCommitting = false;
      }
    } catch (error) {
      this.#mapCanvas.clearMarks();
      throw error;
    } finally {
      if (this.#strokes.delete(path)) this.#redraw();
    }
  }
}
