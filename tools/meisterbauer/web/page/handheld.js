// Lets time pass on the virtual board as it does outside, and passes on what changes there.

const QUICK_TICK_MS = 20;
const SLOW_TICK_MS = 250;
const QUICK_FOR_MS = 1000;
// A page that was out of sight comes back as it was left, and not asleep.
const LONGEST_TICK_MS = 1000;

export class Handheld {
  #bridge;
  #onNews;
  #onFailure;
  #held = new Set();
  #running = false;
  #busy = false; // a rival is thinking
  #caughtUpAt = 0;
  #pressedAt = 0;
  #timer;

  constructor(bridge, onNews, onFailure) {
    this.#bridge = bridge;
    this.#onNews = onNews;
    this.#onFailure = onFailure;
    document.addEventListener("visibilitychange", () => this.#step());
  }

  start() {
    this.#running = true;
    this.#caughtUpAt = performance.now();
    this.#step();
  }

  stop() {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  setButton(key, down) {
    this.#held[down ? "add" : "delete"](key);
    this.#pressedAt = performance.now();
    this.#step(() => this.#bridge.set_button(key, down));
  }

  /** A whole press, for keys without a button and for input that cannot hold one. */
  tap(key) {
    this.#step(() => this.#bridge.tap(key));
  }

  get largestBackup() {
    return this.#bridge.LARGEST_BACKUP;
  }

  backup() {
    return this.#bridge.backup();
  }

  /** Why the text is no backup ("foreign", "damaged" or "newer"), or null. */
  faultOf(text) {
    return this.#bridge.fault_of(text);
  }

  /** False if the handheld has been stopped in the meantime. */
  restore(text) {
    this.#step(() => this.#bridge.restore(text));
    return this.#running;
  }

  #step(action) {
    if (!this.#running) return;
    clearTimeout(this.#timer);
    const passed = Math.floor(performance.now() - this.#caughtUpAt);
    this.#caughtUpAt += passed;
    try {
      this.#bridge.run(Math.min(passed, LONGEST_TICK_MS));
      action?.();
      const news = JSON.parse(this.#bridge.news());
      this.#busy = news.busy ?? this.#busy;
      this.#onNews(news);
    } catch (error) {
      this.#onFailure(error);
      return;
    }
    if (!document.hidden) this.#timer = setTimeout(() => this.#step(), this.#pauseMs());
  }

  #pauseMs() {
    if (this.#busy) return 0;
    const quick = this.#held.size || performance.now() - this.#pressedAt < QUICK_FOR_MS;
    return quick ? QUICK_TICK_MS : SLOW_TICK_MS;
  }
}
