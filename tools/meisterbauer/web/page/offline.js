// Installs the service worker, and lets a new version take over.

/** Call this once all is loaded: a new worker deletes the files of the old version. */
export async function workOffline(onUpdate) {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return; // plain http or blocked storage: the page works, but only online
  }
  const ownVersion = new URL(".", import.meta.url).pathname.split("/").at(-2);
  navigator.serviceWorker.onmessage = ({ data }) => data.version !== ownVersion && onUpdate();

  const admit = () => registration.waiting?.postMessage("take over");
  const follow = () => registration.installing?.addEventListener("statechange", admit);
  registration.addEventListener("updatefound", follow);
  follow();
  admit();
  registration.update().catch(() => {}); // offline
}
