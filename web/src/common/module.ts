// Loads the Rust module, once for the page and all its workers.

import init from "../../generated/westerlies";
import address from "../../generated/westerlies_bg.wasm?url";

export async function loadModule(): Promise<WebAssembly.Module> {
  const file = await fetchFile(address);
  // Compiling as it streams would fail on a host that gives the file the wrong type.
  const module = await WebAssembly.compile(await file.arrayBuffer()).catch((error) => {
    throw new Error(`This browser cannot run the game, and may need an update. (${error})`);
  });
  await init({ module_or_path: module });
  return module;
}

/** One of the site's own files. */
export async function fetchFile(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error("Part of the game did not arrive. Check the connection, and reload.");
}
