// The page that makes worlds.

import {
  type Format,
  hasNewerSave,
  type NamedFile,
  tileset,
  tilesetName,
} from "../../generated/westerlies";
import { png } from "../common/canvas";
import { download, onDrop, pickFiles, scenarioFile } from "../common/disk";
import { find } from "../common/dom";
import { fileStem } from "../common/drafts";
import { addressOf, forgetLink, linkInAddress } from "../common/links";
import { loadModule } from "../common/module";
import { attempt, onPress, tell, withdraw } from "../common/notices";
import { startPage } from "../common/page";
import { Saves } from "../common/saves";
import { offer } from "../common/sharing";
import { Console } from "../console/console";
import { builtIn, fetchExamples } from "./examples";
import { Library } from "./library";
import { Preview } from "./preview";
import { fetchElements } from "./schema";
import { WorkerQueue } from "./worker-queue";

/** How long opening or exporting a file may keep the next such job waiting. */
const FILE_JOB_MILLISECONDS = 3000;

async function main(): Promise<void> {
  const [module, examples, elements] = await Promise.all([
    loadModule(),
    fetchExamples(),
    fetchElements(),
  ]);
  const fileJobs = new WorkerQueue(module, FILE_JOB_MILLISECONDS);
  const preview = new Preview(module, elements, ({ text, seed }) => library.keep(text, seed));
  const library: Library = new Library(examples.toSpliced(1, 0, builtIn()), {
    onOpen: ({ text, seed }) => preview.open(text, seed),
    onChange: ({ text, seed }) => preview.update(text, seed),
  });
  find("main", HTMLElement).inert = false;
  library.resume();

  const followLink = () => {
    try {
      const link = linkInAddress();
      if (link && "scenario" in link) library.add(link.scenario.text, link.scenario.seed);
      else if (link) location.replace(addressOf("index.html", link));
    } finally {
      forgetLink();
    }
  };
  attempt(followLink);
  addEventListener("hashchange", () => attempt(followLink));

  const open = async (files: NamedFile[]) => {
    if (files.length === 0) return;
    const opened = await fileJobs.run((jobs) => jobs.openFiles(files));
    if (!opened) return;
    const { text, seed, warnings } = opened;
    library.add(text.replace(/\r\n?/g, "\n"), seed ?? preview.view.seed);
    if (warnings.length > 0) tell(["It differs from Tiled’s picture:", ...warnings].join("\n"));
  };
  onPress("open", async () => open(await pickFiles()));
  onDrop(open);
  onPress("share", () => {
    const { text, seed } = preview.view;
    offer(
      { scenario: { text, seed } },
      {
        ...(!preview.fault && { "To fly it": "index.html" }),
        "To see it and change it": "make.html",
      },
    );
  });
  offerDownloads(preview, library, fileJobs);
  offerFlight(preview);
}

function offerDownloads(preview: Preview, library: Library, fileJobs: WorkerQueue): void {
  const dialog = find("#downloading", HTMLDialogElement);
  const save = async (choice: string) => {
    const [view, stem] = [preview.view, fileStem(library.name)];
    if (choice === "tileset") return download({ name: tilesetName(), bytes: await png(tileset()) });
    if (choice === "text") return download(scenarioFile(stem, view.text));
    const seed = find("#seed", HTMLInputElement).value;
    const bytes = await fileJobs.run(async (jobs) =>
      choice === "png"
        ? png(await jobs.exportPicture(view))
        : jobs.exportWorld(view, choice as Format),
    );
    if (bytes) download({ name: `${stem}-${seed}.${choice}`, bytes });
  };
  onPress("download", () => dialog.showModal());
  for (const button of dialog.querySelectorAll<HTMLButtonElement>(".choices button")) {
    button.onclick = () => attempt(() => save(button.value), button);
  }
  dialog.onclose = () => withdraw();
}

/** A test flight has the player's options and hints, and saves nothing. */
function offerFlight(preview: Preview): void {
  const dialog = find("#flying", HTMLDialogElement);
  const game = new Console(find("#console", HTMLElement));
  onPress("fly", () => {
    if (preview.fault) throw new Error(`Line ${preview.fault.line}: ${preview.fault.message}`);
    const { text, seed } = preview.view;
    const profile = new Saves().files.filter(({ name }) => name.startsWith("profile-"));
    game.start({ files: hasNewerSave(profile) ? [] : profile, link: { scenario: { text, seed } } });
    dialog.showModal();
    game.focus();
  });
  dialog.onclose = () => game.stop();
}

startPage(main);
