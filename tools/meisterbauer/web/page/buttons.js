// Turns fingers, the mouse and the keyboard into closed contacts. What a hold means, and what
// repeats, is for the firmware's driver to say.

const KEYS = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  a: "a",
  enter: "a",
  " ": "a",
  b: "b",
  backspace: "b",
  escape: "b",
  m: "menu",
};
const CLICK_FOLLOWS_MS = 500;

const buttons = new Map(
  Array.from(document.querySelectorAll("[data-key]"), (button) => [button.dataset.key, button]),
);

export function watchButtons(handheld) {
  const holders = new Map(); // what each finger or key holds down
  const isHeld = (key) => [...holders.values()].includes(key);

  function move(key, down) {
    buttons.get(key).classList.toggle("down", down);
    if (key !== "menu") handheld.setButton(key, down);
    else if (down) handheld.tap(key);
  }

  function hold(holder, key) {
    release(holder);
    if (!isHeld(key)) move(key, true);
    holders.set(holder, key);
  }

  function release(holder) {
    const key = holders.get(holder);
    if (holders.delete(holder) && !isHeld(key)) move(key, false);
  }

  for (const [key, button] of buttons) {
    let liftedAt = -Infinity;
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      document.activeElement?.blur(); // so that Enter is A again
      hold(event.pointerId, key);
    });
    button.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
    // A screen reader, or Enter on the focused button, clicks without any pointer.
    button.addEventListener("click", (event) => {
      if (event.timeStamp - liftedAt > CLICK_FOLLOWS_MS) handheld.tap(key);
      liftedAt = -Infinity;
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => release(event.pointerId));
  }

  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (!key) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, key);
  });
  addEventListener("keyup", (event) => release(event.code));

  // The release would go elsewhere. On a Mac it goes nowhere while Command is down.
  const releaseAll = () => [...holders.keys()].forEach(release);
  addEventListener("blur", releaseAll);
  addEventListener("keydown", (event) => event.key === "Meta" && releaseAll());
  document.addEventListener("visibilitychange", releaseAll);
}

function keyOf(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return null;
  if (document.querySelector("dialog[open]")) return null;
  const activates = event.key === "Enter" || event.key === " ";
  if (activates && document.activeElement?.matches("button")) return null;
  return KEYS[event.key?.toLowerCase()];
}
