// Serves the release that the page has stored (see startup/offline.js) when the network cannot.

const FOLDER = self.registration.scope;
const CACHE = `gridfleet ${FOLDER}`;
const PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === FOLDER || address === `${FOLDER}index.html`) {
    event.respondWith(newestPage(request));
  } else if (address.startsWith(`${FOLDER}assets/`) && request.cache !== "reload") {
    // The first release keeps its assets as they are served, and may be the one that is kept.
    event.respondWith(stored(address).then((asset) => asset ?? fetch(request)));
  }
});

/** The server's page, which may be a new release, unless it is slow, fails or has just failed. */
async function newestPage(request) {
  const kept = await stored(FOLDER);
  if (kept && (await (await caches.open(CACHE)).delete(`${FOLDER}use-kept-release`))) return kept;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then(async (page) => ((await isBroken(page)) ? kept : page)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

/** A page that was uploaded only in part has no script left with which to notice that itself. */
async function isBroken(page) {
  return page.status >= 500 || (page.ok && !/<\/html>/i.test(await page.clone().text()));
}

function stored(address) {
  return caches.match(address, { cacheName: CACHE });
}
