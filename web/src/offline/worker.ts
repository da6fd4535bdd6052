// The service worker. It holds every file of one version of the site.
//
// A new version takes over once all the old one's tabs have closed, so they keep their files.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these in front of the script. */
declare const SITE: { version: string; files: string[] };

/** How long a poor connection may hold up a page of which there is a copy. */
const PATIENCE_MILLISECONDS = 4000;
/** Other sites may share the origin. */
const PREFIX = `westerlies ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

self.addEventListener("install", (event) => {
  // A file in `assets` is named after its contents, so the browser's own copy will do.
  const requests = SITE.files.map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all([self.clients.claim(), ...old.map((name) => caches.delete(name))]);
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).slice(self.registration.scope.length) || "index.html";
  if (SITE.files.includes(file)) event.respondWith(respond(event.request, file));
});

async function respond(request: Request, file: string): Promise<Response> {
  const copy = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fetch(request);
  if (file.startsWith("assets/")) return copy;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  if (fresh && (fresh.ok || fresh.type === "opaqueredirect")) return fresh;
  // A page may not be answered by a redirect that was followed, as some hosts' `index.html` is.
  return new Response(copy.body, copy);
}

export {};
