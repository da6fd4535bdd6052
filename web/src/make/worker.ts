// Runs recipes away from the page, which a heavy file could otherwise freeze.

import { expose } from "comlink";
import {
  drawRing,
  drawStep,
  exportPicture,
  exportWorld,
  initSync,
  openFiles,
  paint,
  review,
} from "../../generated/westerlies";

const jobs = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
  },
  drawRing,
  drawStep,
  exportPicture,
  exportWorld,
  openFiles,
  paint,
  review,
};

export type Jobs = typeof jobs;

expose(jobs);
