// Serves one whole version of the page from the cache. The build fills in these two lines.
const VERSION = "$VERSION";
const FILES = ["$FILES"];

const HOME = registration.scope;
const PREFIX = `meisterbauer ${HOME} `; // the host may serve other things, or two copies of this
const CACHE = PREFIX + VERSION;

async function install() {
  const index = await fetch(HOME, { cache: "reload" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("a half-done upload");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(HOME, index);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ version: VERSION });
}

async function respond(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
addEventListener("message", () => skipWaiting());
