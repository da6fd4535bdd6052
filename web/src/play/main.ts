// The page that plays the game.

import type { NamedFile } from "../../generated/westerlies";
import { find } from "../common/dom";
import { fileStem, readDrafts } from "../common/drafts";
import { addressOf, forgetLink, linkInAddress, offerLinks } from "../common/links";
import { loadModule } from "../common/module";
import { onPress, tellError, withdraw } from "../common/notices";
import { Saves, saveShelf } from "../common/saves";
import { Console } from "../console/console";
import { downloadSaves, loadSaves } from "./transfer";
import { takeTurns, untilVisible } from "./turns";

const root = find("#console", HTMLElement);
const elsewhere = find("#elsewhere", HTMLElement);
let saves = new Saves();

const game = new Console(root, (files) => {
  saves.keep(files);
  // The player has set off or gone on, so a reload must now resume.
  forgetLink();
});
const takeTurn = takeTurns(() => {
  if (!game.isRunning) return;
  game.stop();
  showElsewhere(true);
});

/** Starts the game from `saves`, in the world that the address names if it names one. */
function start(): void {
  const files = [...saves.files, ...draftFiles()];
  showElsewhere(false);
  try {
    game.start({ files, link: linkInAddress() });
  } catch (error) {
    tellError(error);
    forgetLink();
    game.start({ files, link: undefined });
  }
}

/** Starts again if another tab has saved, and tells whether one had. */
function catchUp(): boolean {
  if (!saves.isStale()) return false;
  saves = new Saves();
  start();
  return true;
}

function playHere(): void {
  takeTurn();
  showElsewhere(false);
  if (!catchUp()) game.resume();
}

function showElsewhere(isElsewhere: boolean): void {
  elsewhere.hidden = !isElsewhere;
  root.inert = isElsewhere;
}

function draftFiles(): NamedFile[] {
  return Array.from(readDrafts(), ([key, { name, text }]) => ({
    name: `scenarios/${key}/${fileStem(name)}.xml`,
    bytes: new TextEncoder().encode(text),
  }));
}

/** The newest saves, whichever tab made them. */
function savesNow(): NamedFile[] {
  game.pause();
  return (saves.isStale() ? new Saves() : saves).files;
}

async function main(): Promise<void> {
  await loadModule();
  await untilVisible();
  takeTurn();
  saves = new Saves();
  saves.probe();
  start();

  // The tab that gives way saves first, and that may arrive after this one has started.
  saveShelf.watch(() => game.isRunning && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && playHere());
  addEventListener("hashchange", ({ newURL }) => {
    withdraw();
    playHere();
    game.pause();
    // Saving took the new link out of the address.
    history.replaceState(null, "", newURL);
    start();
  });
  onPress("play-here", playHere);
  onPress("download-saves", () => downloadSaves(savesNow()));
  onPress("load-saves", async () => {
    const files = await loadSaves(savesNow);
    if (!files) return;
    playHere();
    saves.keep(files);
    forgetLink();
    start();
  });
  onPress("share", () => {
    const link = game.link();
    if (!link) throw new Error("Start a voyage first, and there will be a world to share.");
    game.pause();
    offerLinks({ "To fly it": addressOf("index.html", link) });
  });
}

main().catch(tellError);
