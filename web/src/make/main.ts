// The page that makes worlds.

import { type Format, hasNewerSave, type NamedFile, tilesets } from "../../generated/westerlies";
import { png } from "../common/canvas";
import { download, onDrop, pickFiles, scenarioFile, withPlainLineEnds } from "../common/disk";
import { find } from "../common/dom";
import { fileStem } from "../common/drafts";
import { packFiles, pathOf } from "../common/game-files";
import { addressOf, forgetLink, linkInAddress } from "../common/links";
import { loadModule } from "../common/module";
import { attempt, onPress, tell, withdraw } from "../common/notices";
import { packInFiles } from "../common/pack-files";
import { startPage } from "../common/page";
import { Saves } from "../common/saves";
import { type Offer, offer } from "../common/sharing";
import { Console } from "../console/console";
import { builtIn, fetchExamples } from "./examples";
import { Library } from "./library";
import { PackDialog } from "./pack-dialog";
import { offerPackExports, packOffer } from "./pack-exports";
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
      else if (link && "pack" in link) library.addPack(link.pack);
      else if (link) location.replace(addressOf("index.html", link));
    } finally {
      forgetLink();
    }
  };
  attempt(followLink);
  addEventListener("hashchange", () => attempt(followLink));

  const open = async (files: NamedFile[]) => {
    if (files.length === 0) return;
    const pack = packInFiles(files);
    if (pack) return library.addPack(pack);
    const opened = await fileJobs.run((jobs) => jobs.openFiles(files));
    if (!opened) return;
    const { text, seed, warnings } = opened;
    library.add(withPlainLineEnds(text), seed ?? preview.view.seed);
    if (warnings.length > 0) tell(["It differs from Tiled’s picture:", ...warnings].join("\n"));
  };
  onPress("open", async () => open(await pickFiles()));
  onDrop(open);
  onPress("share", () => {
    const [{ text, seed }, { pack }] = [preview.view, library];
    const pages: Offer[1] = {
      ...(!preview.fault && { [pack ? "To fly this episode alone" : "To fly it"]: "index.html" }),
      [pack ? "To change this episode alone" : "To see it and change it"]: "make.html",
    };
    offer(...(pack ? [packOffer(pack)] : []), [{ scenario: { text, seed } }, pages]);
  });
  const packDialog = new PackDialog(library);
  offerPackExports(packDialog, library, preview, new WorkerQueue(module));
  offerDownloads(preview, library, fileJobs);
  offerFlight(preview, library);
}

function offerDownloads(preview: Preview, library: Library, fileJobs: WorkerQueue): void {
  const dialog = find("#downloading", HTMLDialogElement);
  const save = async (choice: string) => {
    const [view, stem] = [preview.view, fileStem(library.name)];
    if (choice === "tileset") {
      for (const { name, picture } of tilesets(view.text)) {
        download({ name, bytes: await png(picture) });
      }
      return;
    }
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

/** A test flight has the player's options and hints, and saves nothing. An episode has its pack. */
function offerFlight(preview: Preview, library: Library): void {
  const dialog = find("#flying", HTMLDialogElement);
  const game = new Console(find("#console", HTMLElement));
  onPress("fly", () => {
    if (preview.fault) throw new Error(`Line ${preview.fault.line}: ${preview.fault.message}`);
    const { text, seed } = preview.view;
    const profile = new Saves().files.filter(({ name }) => name.startsWith("profile-"));
    const [files, { pack, episode }] = [hasNewerSave(profile) ? [] : profile, library];
    game.start(
      pack
        ? {
            files: [...files, ...packFiles(pack)],
            link: undefined,
            episode: { path: pathOf(pack, episode), seed },
          }
        : { files, link: { scenario: { text, seed } } },
    );
    dialog.showModal();
    game.focus();
  });
  dialog.onclose = () => game.stop();
}

startPage(main);
