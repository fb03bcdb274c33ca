// Keeping the running release for offline use; service-worker.js serves what is kept here.
//
// The page stores the bytes that it has just checked and run, so nothing is downloaded twice
// and nothing damaged is kept. Assets are named by their content, and the page that names them
// is replaced only once they are all in: the cache always holds one whole release.

async function keepForOffline() {
  const { folder, cache } = await offlineStore();

  const page = await fetch("index.html");
  if (!page.ok || !(await page.clone().text()).includes(release.id)) return;

  // Fetched now, while the pupil is busy with their first screen, if it has not been already.
  if (!downloads.has(release.assets.voyage.path)) await loadAsset("voyage").catch(() => {});
  for (const [path, chunks] of downloads) {
    if (!(await cache.match(path))) await cache.put(path, new Response(new Blob(chunks)));
  }
  // Copied, because a response that was redirected may not answer a navigation.
  await cache.put(folder, new Response(page.body, { headers: { "Content-Type": "text/html" } }));

  const current = Object.values(release.assets).map((asset) => folder + asset.path);
  for (const { url } of await cache.keys()) {
    if (url !== folder && !current.includes(url)) await cache.delete(url);
  }

  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = release.id;
}

/**
 * For an update that has reached the server only in part: reloads into the release that is kept, if
 * that is another. The service worker takes the note down as it obeys, so this can never loop.
 */
async function returnToKeptRelease() {
  if (release.format !== "site" || !navigator.serviceWorker?.controller) return false;
  const { folder, cache } = await offlineStore();
  const kept = await cache.match(folder);
  if (!kept || (await kept.text()).includes(release.id)) return false;
  const note = `${folder}use-kept-release`;
  if (await cache.delete(note)) return false;
  await cache.put(note, new Response());
  await updateServiceWorker().catch(() => {}); // an earlier release's does not know the note
  location.reload();
  return true;
}

async function updateServiceWorker() {
  const patience = new Promise((resolve) => setTimeout(resolve, 4000));
  const registration = await navigator.serviceWorker.ready;
  await Promise.race([registration.update(), patience]);
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return;
  const isActive = (resolve) => (worker.onstatechange = () => worker.state === "activated" && resolve());
  await Promise.race([new Promise(isActive), patience]);
}

async function offlineStore() {
  const folder = new URL(".", location.href).href;
  return { folder, cache: await caches.open(`gridfleet ${folder}`) };
}
