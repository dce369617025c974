// There is one flash, so one tab plays: the one that was opened last.
//
// This only tells the others early. What protects the flash is the stamp in database.js.

export function announceTab(onNewerTab) {
  const channel = new BroadcastChannel("meisterbauer");
  const openedAt = Date.now();
  // Tabs that open together hear each other, and the later one stays.
  channel.onmessage = ({ data }) => data >= openedAt && onNewerTab();
  channel.postMessage(openedAt);
}
