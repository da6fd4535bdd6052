// The page that plays the game.

import { hasNewerSave, type NamedFile, type Start } from "../../generated/westerlies";
import { onDrop, pickFiles } from "../common/disk";
import { find } from "../common/dom";
import { addDraft, readDrafts } from "../common/drafts";
import { draftFiles, pathOf } from "../common/game-files";
import { fileOf, forgetLink, linkInAddress, type Shared } from "../common/links";
import { loadModule } from "../common/module";
import { attempt, onPress, tell, tellError, withdraw } from "../common/notices";
import { update } from "../common/offline";
import { addPack } from "../common/packs";
import { startPage } from "../common/page";
import { Saves, saveStore } from "../common/saves";
import { Console } from "../console/console";
import { belongsToPage, buttonOf } from "../console/keyboard";
import { offerSharing, takePasting } from "./friends";
import { noteSave, offerInstalling, offerKeeping } from "./keeping";
import { downloadSaves, loadSaves } from "./transfer";
import { Turns, untilVisible } from "./turns";

/** The scenes on the way to a link's world. Before its first frame the game has none. */
const ARRIVING = [undefined, "Starting", "Listing", "Generating", "Challenge", "WorldReady"];

const root = find("#console", HTMLElement);
/** The cards that stand in for the game. */
const [elsewhere, outdated] = [find("#elsewhere", HTMLElement), find("#outdated", HTMLElement)];
let saves = new Saves();
/** The world of the last link, in case the game must start again before the player has answered. */
let invitation: Shared | undefined;
/** The saves that were loaded from files in this tab's turn. No parting save may replace them. */
let loadedSlots: string[] = [];

const game = new Console(root, (files) => {
  saves.keep(files);
  noteSave();
});
const turns = new Turns({
  onTaken() {
    if (!game.isRunning || !secure()) return;
    loadedSlots = [];
    game.stop();
    showCard(elsewhere);
  },
  onFree() {
    untilVisible().then(() => elsewhere.hidden || playHere(), tellError);
  },
});

/** Starts the game from `saves`, in the world of `link` if there is one. */
function start(link?: Shared): void {
  invitation = link;
  if (hasNewerSave(saves.files)) {
    game.discard();
    showCard(outdated);
    update().catch(tellError);
    return;
  }
  showCard(undefined);
  try {
    game.start({ ...openingOf(link), files: [...saves.files, ...draftFiles()] });
    // The logbook, and a link to this world, will need its file.
    const file = link && fileOf(link);
    if (file) addDraft(file.text, file.seed);
    // A link is used once. A reload resumes the player's own voyage.
    forgetLink();
  } catch (error) {
    tellError(error);
    start();
  }
}

/** What the game opens on. A pack first joins the drafts, where the game will find it. */
function openingOf(link: Shared | undefined): Omit<Start, "files"> {
  if (!link || !("pack" in link)) return { link };
  const pack = addPack(link.pack);
  return { link: undefined, episode: { path: pathOf(pack, pack.episodes[0]) } };
}

/** Starts again from saves that have changed. */
function restart(): void {
  const isAtPack = invitation && "pack" in invitation && game.scene === "Picker";
  start(isAtPack || ARRIVING.includes(game.scene) ? invitation : undefined);
}

function follow(readLink: () => Shared | undefined): void {
  withdraw();
  secure();
  turns.take();
  catchUp();
  let link: Shared | undefined;
  try {
    link = readLink();
  } catch (error) {
    tellError(error);
  }
  start(link);
}

/** Pauses and saves, and tells whether storage has it all. */
function secure(): boolean {
  game.pause();
  if (!saves.areStored) saves.keep();
  return saves.areStored;
}

/** Takes up another tab's saves, unless this one has its own that would be lost. */
function catchUp(): boolean {
  if (!saves.areStored || !saves.isStale()) return false;
  const own = saves.files.filter(({ name }) => loadedSlots.includes(name));
  saves = new Saves();
  if (loadedSlots.length > 0) keepLoaded(own);
  return true;
}

function keepLoaded(files: NamedFile[]): void {
  saves.keep([...saves.files.filter(({ name }) => !loadedSlots.includes(name)), ...files]);
}

function playHere(): void {
  turns.take();
  if (catchUp() || !outdated.hidden) restart();
  else {
    showCard(undefined);
    game.resume();
  }
}

function showCard(card: HTMLElement | undefined): void {
  for (const it of [elsewhere, outdated]) it.hidden = it !== card;
  root.inert = card !== undefined;
}

/** The newest saves, whichever tab made them. */
function savesNow(): NamedFile[] {
  return (secure() && saves.isStale() ? new Saves() : saves).files;
}

function load(picked: NamedFile[]): void {
  const loaded = picked.length > 0 && loadSaves(picked, savesNow());
  if (!loaded) return;
  const present = savesNow();
  turns.take();
  saves = new Saves();
  saves.files = present;
  loadedSlots = loaded.replaced;
  keepLoaded(loaded.files);
  tell(loaded.report);
  start();
}

async function pickAndLoad(): Promise<void> {
  // Another tab then has the time to save, before anything is compared or replaced.
  if (!elsewhere.hidden) playHere();
  load(await pickFiles());
}

function listenToPage(): void {
  saveStore.watch(() => {
    if (!game.isRunning) return;
    // The tab that gives way saves first, and that may arrive after this one has started.
    if (catchUp()) restart();
    else saves.keep();
  });
  addEventListener("beforeunload", (event) => secure() || event.preventDefault());
  addEventListener("pagehide", () => game.isRunning && turns.end());
  addEventListener("pageshow", ({ persisted }) => persisted && playHere());
  addEventListener("hashchange", () => follow(linkInAddress));
  addEventListener("online", () => outdated.hidden || attempt(update));
  addEventListener("keydown", (event) => {
    if (elsewhere.hidden || belongsToPage(event, root) || buttonOf(event) !== "a") return;
    event.preventDefault();
    playHere();
  });
  onDrop(load);
  onPress("play-here", playHere);
  onPress("update", update);
  onPress("download-saves", () => downloadSaves(savesNow()));
  onPress("load-saves", pickAndLoad);
  offerSharing(game);
  takePasting(game, (link) => follow(() => link));
}

offerInstalling();
startPage(async () => {
  await loadModule();
  await untilVisible();
  saves = new Saves();
  saves.probe();
  offerKeeping(saves.files.length + readDrafts().size === 0, pickAndLoad);
  follow(linkInAddress);
  listenToPage();
});
