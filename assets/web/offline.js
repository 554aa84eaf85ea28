// The service worker of a hosted copy. The network comes first, so a new release shows at once;
// the last good copy serves when there is none.

const CACHE = "puzzlebox";
const FILES = ["./", "index.html", "manifest.json", "icon.png"];

addEventListener("install", (event) => {
  /** @type {ExtendableEvent} */ (event).waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request, { ignoreSearch: true })) ?? Response.error();
  }
}

addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  if (fetching.request.url.startsWith(location.origin)) fetching.respondWith(respond(fetching.request));
});
