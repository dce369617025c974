// Keeps the display on, where the browser allows it.

let wanted = false;
let lock = null;
let requests = Promise.resolve();

export function keepAwake(awake) {
  wanted = Boolean(awake);
  // One at a time. A refusal, as on a low battery, only lets the display sleep as it always does.
  requests = requests.then(adjust).catch(() => {});
}

async function adjust() {
  const held = lock && !lock.released;
  if (wanted && !held && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  else if (!wanted && held) await lock.release();
}

// The browser takes the lock from a hidden page, and Safari gives it only after a touch.
for (const type of ["visibilitychange", "pointerup"]) {
  document.addEventListener(type, () => keepAwake(wanted));
}
