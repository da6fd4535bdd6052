import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const OUT = "../dist/web";
/** A service worker serves only its own folder, and keeps one name. */
const WORKER = "offline.js";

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
      ["Puzzles", puzzles.sort().map((name) => read(`assets/puzzles/${name}`))],
      ["From the manual, with a fault to mend", manual(true)],
    ];
    this.emitFile({ type: "asset", fileName: "examples.json", source: JSON.stringify(examples) });
    const source = `${read("LICENSE")}\n${read("NOTICE.txt")}`;
    this.emitFile({ type: "asset", fileName: "NOTICE.txt", source });
  },
};

/** Gives each page the site's public address, for its links. */
const address: Plugin = {
  name: "address",
  transformIndexHtml() {
    const content = process.env.WESTERLIES_SITE ?? "";
    if (content && !/^https?:$/.test(URL.parse(content)?.protocol ?? "")) {
      throw new Error(`WESTERLIES_SITE is "${content}", but must start with https:// or http://.`);
    }
    return [{ tag: "meta", attrs: { name: "public-address", content }, injectTo: "head" }];
  },
};

/** Tells the service worker which files make this version of the site. */
const listFiles: Plugin = {
  name: "list-files",
  writeBundle() {
    const all = readdirSync(OUT, { recursive: true, encoding: "utf8" });
    const files = all
      .map((it) => it.replaceAll("\\", "/"))
      .filter((it) => it.includes(".") && it !== WORKER)
      .sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(readFileSync(`${OUT}/${file}`));
    const site = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
    writeFileSync(`${OUT}/${WORKER}`, `const SITE = ${site};\n${readFileSync(`${OUT}/${WORKER}`)}`);
  },
};

export default defineConfig({
  // Relative addresses let the site stand at any path.
  base: "./",
  appType: "mpa",
  plugins: [gather, address, listFiles],
  build: {
    outDir: OUT,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "PACKAGES.txt" },
    rolldownOptions: {
      input: { index: "index.html", make: "make.html", offline: "src/offline/worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "offline" ? WORKER : "assets/[name]-[hash].js"),
      },
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  logLevel: process.argv.includes("build") ? "warn" : "info",
});
