// The page that plays the game.

import type { Link, NamedFile } from "../../generated/westerlies";
import { find, scrollWithinFrame } from "../common/dom";
import { addDraft, fileStem, readDrafts } from "../common/drafts";
import { addressOf, forgetLink, linkInAddress, offerLinks } from "../common/links";
import { loadModule } from "../common/module";
import { onPress, tellError, withdraw } from "../common/notices";
import { Saves, saveStore } from "../common/saves";
import { Console } from "../console/console";
import { downloadSaves, loadSaves } from "./transfer";
import { takeTurns, untilVisible } from "./turns";

const root = find("#console", HTMLElement);
const elsewhere = find("#elsewhere", HTMLElement);
let saves = new Saves();
/** The world that the address named, until the player has set off in it or gone on without it. */
let invitation: Link | undefined;

const game = new Console(root, (files) => {
  saves.keep(files);
  // The logbook and a link to this world will need its file.
  if (invitation && "scenario" in invitation)
    addDraft(invitation.scenario.text, invitation.scenario.seed);
  if (invitation) forgetInvitation();
});
const takeTurn = takeTurns(() => {
  if (!game.isRunning || !secure()) return;
  game.stop();
  showElsewhere(true);
});

/** Starts the game from `saves`, in the world that the address names if it names one. */
function start(): void {
  const files = [...saves.files, ...draftFiles()];
  showElsewhere(false);
  try {
    invitation = linkInAddress();
    game.start({ files, link: invitation });
  } catch (error) {
    tellError(error);
    forgetInvitation();
    game.start({ files, link: undefined });
  }
}

/** A reload must now resume. */
function forgetInvitation(): void {
  invitation = undefined;
  forgetLink();
}

/** Pauses and saves, and tells whether storage has it all. */
function secure(): boolean {
  game.pause();
  if (!saves.areStored) saves.keep();
  return saves.areStored;
}

/** Takes up another tab's saves, unless this one has its own that would be lost. */
function catchUp(): boolean {
  const isBehind = saves.areStored && saves.isStale();
  if (isBehind) saves = new Saves();
  return isBehind;
}

function playHere(): void {
  takeTurn();
  showElsewhere(false);
  if (catchUp()) start();
  else game.resume();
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
  return (secure() && saves.isStale() ? new Saves() : saves).files;
}

async function main(): Promise<void> {
  scrollWithinFrame();
  await loadModule();
  await untilVisible();
  takeTurn();
  saves = new Saves();
  saves.probe();
  start();

  saveStore.watch(() => {
    if (!game.isRunning) return;
    // The tab that gives way saves first, and that may arrive after this one has started.
    if (catchUp()) start();
    else saves.keep();
  });
  addEventListener("beforeunload", (event) => secure() || event.preventDefault());
  addEventListener("pageshow", ({ persisted }) => persisted && playHere());
  addEventListener("hashchange", () => {
    withdraw();
    invitation = undefined;
    secure();
    takeTurn();
    catchUp();
    start();
  });
  onPress("play-here", playHere);
  onPress("download-saves", () => downloadSaves(savesNow()));
  onPress("load-saves", async () => {
    const files = await loadSaves(savesNow);
    if (!files) return;
    takeTurn();
    saves = new Saves();
    saves.keep(files);
    forgetInvitation();
    start();
  });
  onPress("share", () => {
    const link = game.link();
    if (!link) throw new Error("Start a voyage first, and there will be a world to share.");
    game.pause();
    offerLinks({ "To fly it": addressOf("index.html", link) });
  });
  find("#sharing", HTMLDialogElement).onclose = () => game.focus();
}

main().catch(tellError);
