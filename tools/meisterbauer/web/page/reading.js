// Offers the screen's text to screen readers: all of it to browse, and what is new to hear.

import { word } from "./words.js";

let before = { text: [], selected: null };

export function showReading(reading) {
  const rows = reading.text.map((text) => {
    const row = document.createElement("li");
    row.textContent = text;
    return row;
  });
  document.getElementById("reading").replaceChildren(...rows);
  document.getElementById("cursor").hidden = reading.selected === null;
  document.getElementById("selected").textContent = reading.selected;
  document.getElementById("spoken").textContent = news(reading).join(", ");
  before = reading;
}

/** On another screen everything; on the same one the cursor, and the strings that changed. */
function news({ text, selected }) {
  const sameScreen = text[0] === before.text[0];
  const changed = text.filter((each, index) => !sameScreen || each !== before.text[index]);
  if (selected === null || (sameScreen && selected === before.selected)) return changed;
  const cursor = `${word("selected")}: ${selected}`;
  return sameScreen ? [cursor, ...changed.filter((each) => each !== selected)] : [...text, cursor];
}
