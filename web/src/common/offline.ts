// Keeps a copy of the site for when there is no connection, and replaces one that is out of date.

export function workOffline(): void {
  // Plain HTTP and some frames have no workers of this kind. The site then needs its host.
  (async () => navigator.serviceWorker.register("offline.js"))().catch(() => {});
}

/** Reloads the page if its host has another version. */
export async function update(): Promise<void> {
  const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const page = await fetch(location.pathname, { cache: "reload" }).catch(() => undefined);
  if (page?.ok && !(await page.text()).includes(script)) location.reload();
}
