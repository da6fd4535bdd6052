// Runs recipes away from the page, which a heavy file could otherwise freeze.

import { expose } from "comlink";
import {
  drawRing,
  drawScene,
  drawStep,
  exportPicture,
  exportWorld,
  findCursor,
  initSync,
  makeGame,
  openFiles,
  paint,
  review,
} from "../../generated/westerlies";

const jobs = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
  },
  drawRing,
  drawScene,
  drawStep,
  exportPicture,
  exportWorld,
  findCursor,
  makeGame,
  openFiles,
  paint,
  review,
};

export type Jobs = typeof jobs;

expose(jobs);
