// Messages above the device, at most one for each topic.

import { say } from "./words.js";

const shown = new Map();

/** `actions` has a function for each button's word. `detail` is shown as it is. */
export function notify(topic, word, actions, detail = "") {
  const content = `${word} ${detail}`;
  if (shown.get(topic)?.content === content) return; // a screen reader would say it again
  dismiss(topic);
  const notice = element("div");
  notice.className = "notice";
  notice.dataset.topic = topic;
  notice.appendChild(element("p")).append(element("span", word), detail && ` ${detail}`);
  for (const [label, action] of Object.entries(actions)) {
    notice.appendChild(element("button", label)).onclick = action;
  }
  document.getElementById("notices").append(notice);
  shown.set(topic, { notice, content });
}

export function dismiss(topic) {
  shown.get(topic)?.notice.remove();
  shown.delete(topic);
}

function element(tag, word) {
  const made = document.createElement(tag);
  if (word) say(made, word);
  return made;
}
