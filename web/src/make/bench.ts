// Keeps the pictures and the problems in step with the text, the controls and the paint.

import type { ElementSpec } from "@codemirror/lang-xml";
import type { Drawn, Problem, Trace, View } from "../../generated/westerlies";
import { find } from "../common/dom";
import { attempt, tellError } from "../common/notices";
import { Easel } from "./easel";
import { Editor } from "./editor";
import { Lane } from "./lane";
import { Palette } from "./palette";
import { Ring } from "./ring";

/** The pause in typing after which many worlds are checked. */
const REVIEW_MILLISECONDS = 400;

export class Bench {
  readonly #panel = find("#world", HTMLElement);
  readonly #seedField = find("#seed", HTMLInputElement);
  readonly #anotherSeed = find("#another-seed", HTMLButtonElement);
  readonly #summary = find("#summary", HTMLElement);
  readonly #par = find("#par", HTMLInputElement);
  readonly #names = find("#names", HTMLInputElement);
  readonly #palette = new Palette();
  readonly #editor: Editor;
  readonly #easel: Easel;
  readonly #ring: Ring;
  readonly #drawing: Lane;
  readonly #painting: Lane;
  readonly #reviewing: Lane;
  readonly #onChange: (text: string, seed: number) => void;
  /** The strokes that are not yet in the text. */
  readonly #strokes = new Set<Trace>();
  #seed = 1;
  /** How many scenarios have been opened and redraws asked for, to know a late answer by. */
  #opened = 0;
  #asked = 0;
  /** What this seed's world showed, and what many did once they have been checked. */
  #fault?: Problem;
  #doubts?: Problem[];
  #reviewTimer?: number;
  #isCommitting = false;

  constructor(
    module: WebAssembly.Module,
    elements: ElementSpec[],
    onChange: (text: string, seed: number) => void,
  ) {
    this.#onChange = onChange;
    this.#drawing = new Lane(module);
    this.#painting = new Lane(module);
    this.#reviewing = new Lane(module);
    this.#editor = new Editor(elements, {
      onEdit: () => this.#edited(),
      onLine: (line) => this.#panel.contains(document.activeElement) || this.#ring.followLine(line),
    });
    this.#easel = new Easel(this.#palette, {
      onDrag: (trace) => {
        this.#strokes.add(trace);
        this.#redraw();
      },
      onLift: (trace) => attempt(() => this.#commit(trace)),
    });
    this.#ring = new Ring(this.#easel, new Lane(module), (map) =>
      this.#editor.revealLine(map.line),
    );
    this.#seedField.oninput = () => {
      if (this.#seedField.reportValidity()) this.#setSeed(this.#seedField.valueAsNumber);
    };
    this.#anotherSeed.onclick = () => this.#setSeed(Math.floor(Math.random() * 100_000));
    this.#par.onchange = this.#names.onchange = () => this.#redraw();
    find("#layers", HTMLElement).onchange = () => {
      this.#palette.showLayer(this.view.layer);
      this.#names.disabled = !["ground", "weather"].includes(this.view.layer);
      this.#redraw();
    };
    this.#palette.showLayer(this.view.layer);
  }

  /** The world as it is written and shown now. */
  get view(): View {
    return {
      text: this.#editor.text,
      seed: this.#seed,
      layer: find("#layers :checked", HTMLInputElement).value,
      par: this.#par.checked,
      names: this.#names.checked,
    };
  }

  /** Whether this seed gave a world that can be flown. */
  get isFlyable(): boolean {
    return this.#fault === undefined;
  }

  /** Starts on another scenario. */
  open(text: string, seed: number): void {
    this.#opened++;
    this.#strokes.clear();
    this.#seed = seed;
    this.#showSeed(undefined);
    this.#summary.textContent = "";
    this.#ring.clear();
    this.#editor.open(text);
    this.#refresh();
  }

  /** Takes up a change to the same scenario, as an edit that can be undone. */
  update(text: string, seed: number): void {
    const isNewSeed = seed !== this.#seed;
    this.#seed = seed;
    this.#editor.replace(text);
    if (isNewSeed) this.#setSeed(seed);
  }

  #setSeed(seed: number): void {
    this.#seed = seed;
    this.#showSeed(undefined);
    this.#onChange(this.#editor.text, seed);
    this.#redraw();
  }

  #showSeed(fixed: number | undefined): void {
    const seed = fixed ?? this.#seed;
    if (this.#seedField.valueAsNumber !== seed) this.#seedField.valueAsNumber = seed;
    this.#seedField.disabled = this.#anotherSeed.disabled = fixed !== undefined;
  }

  #edited(): void {
    if (!this.#isCommitting) this.#easel.clearMarks();
    this.#onChange(this.#editor.text, this.#seed);
    this.#refresh();
  }

  #refresh(): void {
    this.#doubts = undefined;
    this.#reviewing.cancel();
    clearTimeout(this.#reviewTimer);
    const review = () => this.#review().catch(tellError);
    this.#reviewTimer = window.setTimeout(review, REVIEW_MILLISECONDS);
    this.#redraw();
  }

  #redraw(): void {
    const asked = ++this.#asked;
    this.#panel.ariaBusy = "true";
    find("#par-key", HTMLElement).hidden = !this.#par.checked;
    this.#draw()
      .catch(tellError)
      .finally(() => {
        if (asked === this.#asked && this.#strokes.size === 0) this.#panel.ariaBusy = "false";
      });
  }

  async #draw(): Promise<void> {
    const [view, opened, strokes] = [this.view, this.#opened, [...this.#strokes]];
    const written = view.text;
    const last = this.#ring.view;
    const result = await this.#drawing.latest(async (jobs) => {
      for (const stroke of strokes) {
        view.text = await jobs.paint(view.text, view.seed, stroke).catch(() => view.text);
      }
      const drawn = await jobs.drawRing(view);
      // The last good world stays, but must follow the layer and the overlays.
      const old = last && { ...view, text: last.text, seed: last.seed };
      if (drawn.ring || !old || JSON.stringify(old) === JSON.stringify(last)) return { drawn };
      return { drawn, old: { view: old, ring: (await jobs.drawRing(old)).ring } };
    });
    if (!result || opened !== this.#opened) return;
    if (result.old?.ring) this.#ring.show(result.old.ring, result.old.view);
    this.#show(result.drawn, view);
    if (view.text !== written || written !== this.#editor.text) return;
    this.#fault = result.drawn.problem;
    this.#showProblems();
  }

  #show({ ring }: Drawn, view: View): void {
    const kept = this.#ring.view ? " This is the last good one." : "";
    this.#summary.textContent = ring?.summary ?? `No world.${kept}`;
    this.#summary.classList.toggle("error", !ring);
    if (!ring) return;
    this.#ring.show(ring, view);
    if (ring.fixedSeed !== undefined || this.#seedField.disabled) this.#showSeed(ring.fixedSeed);
  }

  async #review(): Promise<void> {
    const { text } = this.#editor;
    const doubts = await this.#reviewing.latest((jobs) => jobs.review(text));
    if (!doubts || text !== this.#editor.text) return;
    this.#doubts = doubts;
    this.#showProblems();
  }

  #showProblems(): void {
    const [fault, doubts] = [this.#fault, this.#doubts];
    const isNew = ({ line, column, severity }: Problem) =>
      line !== fault?.line || column !== fault.column || severity !== fault.severity;
    const problems = [...(fault ? [fault] : []), ...(doubts ?? []).filter(isNew)];
    this.#editor.showProblems(problems, doubts ? "No problems." : "Checking other seeds…");
  }

  /** Writes a finished stroke into the text. */
  async #commit(trace: Trace): Promise<void> {
    try {
      await this.#painting.queue(async (jobs) => {
        // The player may type while it is worked out, or open another scenario.
        while (this.#strokes.has(trace)) {
          const { text, seed } = this.view;
          const painted = await jobs.paint(text, seed, trace);
          if (text !== this.#editor.text || !this.#strokes.delete(trace)) continue;
          if (painted === text) this.#redraw();
          this.#isCommitting = true;
          this.#editor.replace(painted);
          this.#isCommitting = false;
        }
      });
    } catch (error) {
      this.#easel.clearMarks();
      throw error;
    } finally {
      if (this.#strokes.delete(trace)) this.#redraw();
    }
  }
}
