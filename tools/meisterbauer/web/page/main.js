// Wires the parts of the page together.

import { keepAwake } from "./awake.js";
import { offerBackups, saveBackup } from "./backups.js";
import { watchButtons } from "./buttons.js";
import { play } from "./buzzer.js";
import { Handheld } from "./handheld.js";
import { Keeper } from "./keeper.js";
import { dismiss, notify } from "./notices.js";
import { workOffline } from "./offline.js";
import { setBrightness, showFrame } from "./panel.js";
import { loadProgram } from "./program.js";
import { showReading } from "./reading.js";
import { announceTab } from "./tabs.js";
import { browserLanguage, say, setLanguage } from "./words.js";

const status = document.getElementById("status");
const reload = () => location.reload();
const state = {};
let handheld;

const keeper = new Keeper({
  onSaved: () => dismiss("storage"),
  onTrouble: (word) => notify("storage", word, { saveBackup: () => saveBackup(handheld) }),
  onOvertaken: () => halt("otherTab", "continueHere"),
});

function show(news) {
  Object.assign(state, news);
  if (news.language) setLanguage(news.language);
  if (news.frame) showFrame(news.frame);
  if (news.reading) showReading(news.reading);
  if (news.tones) play(news.tones);
  if ("brightness" in news) setBrightness(news.brightness);
  if ("lit" in news) say(status, news.lit ? null : "asleep");
  if ("lit" in news || "playing" in news) keepAwake(state.playing && state.lit);
  if (news.flash) keeper.save(news.flash);
  if (news.flash && state.playing) keeper.askToPersist();
}

/** Stops for good. What could not be saved can still leave as a backup. */
async function halt(word, restart, detail) {
  state.halted = true;
  handheld?.stop();
  keepAwake(false);
  say(status, null);
  document.getElementById("device").inert = true;
  document.getElementById("load-backup").disabled = true;
  notify("halted", word, { [restart]: reload }, detail);
  await keeper.settled();
  if (keeper.unsaved) notify("storage", "unsaved", { saveBackup: () => saveBackup(handheld) });
}

function fail(error) {
  console.error(error);
  halt("failed", "reload", String(error.message).trim().split("\n").pop());
}

/** `?entropy=N` does what `meisterbauer run --entropy N` does. */
function seed() {
  const given = new URLSearchParams(location.search).get("entropy") ?? "";
  return /^\d{1,9}$/.test(given) ? Number(given) : null;
}

async function start() {
  announceTab(() => halt("otherTab", "continueHere"));
  const boot = await loadProgram();
  const flash = await keeper.load();
  if (state.halted) return;
  handheld = new Handheld(boot(flash, browserLanguage(), seed()), show, fail);
  watchButtons(handheld);
  offerBackups(handheld);
  handheld.start();
}

setLanguage(browserLanguage());
say(status, "loading");
document.getElementById("open-about").onclick = () => document.getElementById("about").showModal();
await start().catch(fail);
// After a failure too, since an update may be the cure.
workOffline(() => notify("update", "updated", { reload, later: () => dismiss("update") }));
