// The ways in which a pack leaves the editor: as links, as a zip, or as a Playdate game.

import type { Pack } from "../../generated/westerlies";
import { download, pickFiles } from "../common/disk";
import { onPress, tell } from "../common/notices";
import { filesOf, zipOf } from "../common/pack-files";
import { type Offer, offer } from "../common/sharing";
import type { Library } from "./library";
import type { PackDialog } from "./pack-dialog";
import type { Preview } from "./preview";
import type { WorkerQueue } from "./worker-queue";

const SIDELOADING =
  "Upload it at play.date/account/sideload, and then install it on the Playdate from Settings, Games.";

export function packOffer(pack: Pack): Offer {
  return [
    { pack },
    { "To play the whole pack": "index.html", "To change the whole pack": "make.html" },
  ];
}

export function offerPackExports(
  dialog: PackDialog,
  library: Library,
  preview: Preview,
  queue: WorkerQueue,
): void {
  onPress("pack-links", () => {
    dialog.close();
    offer(packOffer(dialog.pack));
  });
  onPress("pack-zip", () => download(zipOf(dialog.pack)));
  onPress("pack-game", async () => {
    const [game] = await pickFiles();
    if (!game) return;
    const { pack } = dialog;
    tell("Checking every episode, and making the game…");
    const made = await queue.run(async (jobs) =>
      jobs.makeGame(pack.name, filesOf(pack), game, Date.now() / 1000),
    );
    if (!made) return;
    if ("game" in made) {
      download(made.game);
      return tell(`Made ${made.game.name}. ${SIDELOADING}`);
    }
    const { file, problem } = made.fault;
    const goToFault = () => {
      dialog.close();
      library.open(pack.episodes.find((it) => it.file === file)?.key);
      preview.goTo(problem.line, problem.column);
    };
    tell(`No game was made. ${file}, line ${problem.line}: ${problem.message}`, {
      actions: { "Go to it": goToFault },
    });
  });
}
