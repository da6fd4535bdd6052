import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const read = (path: string) => readFileSync(`../${path}`, "utf8");

/** Gathers the editor's examples, and the licences that must go with every copy. */
const gather: Plugin = {
  name: "gather",
  generateBundle() {
    const blocks = [...read("docs/manual/scenarios.md").matchAll(/^```xml(.*)\n([^`]*)^```/gm)];
    const manual = (isBroken: boolean) =>
      blocks.filter(([, kind]) => kind?.includes("broken") === isBroken).map(([, , text]) => text);
    const puzzles = readdirSync("../assets/puzzles").filter((name) => name.endsWith(".xml"));
    const examples = [
      ["From the manual", manual(false)],
      ["Flight school", puzzles.sort().map((name) => read(`assets/puzzles/${name}`))],
      ["From the manual, with a fault to mend", manual(true)],
    ];
    this.emitFile({ type: "asset", fileName: "examples.json", source: JSON.stringify(examples) });
    const source = `${read("LICENSE")}\n${read("NOTICE.txt")}`;
    this.emitFile({ type: "asset", fileName: "NOTICE.txt", source });
  },
};

export default defineConfig({
  // Relative addresses let the site stand at any path.
  base: "./",
  appType: "mpa",
  plugins: [gather],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "PACKAGES.txt" },
    rolldownOptions: { input: ["index.html", "make.html"] },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  logLevel: process.argv.includes("build") ? "warn" : "info",
});
