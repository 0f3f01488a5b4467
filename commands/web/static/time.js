// Times are shown in the reader's zone, and a relative one is kept true.
const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
const relatively = new Intl.RelativeTimeFormat("en");

function fromNow(at) {
  const seconds = (at - Date.now()) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return relatively.format(Math.round(seconds / size), unit);
}

export function localize(root) {
  for (const time of root.querySelectorAll("time")) {
    const at = new Date(time.dateTime);
    time.title = at.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    let text = time.title;
    if (time.matches(".clock")) text = at.toLocaleTimeString([], { timeStyle: "short" });
    if (time.matches(".relative")) text = fromNow(at);
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(() => localize(document), 30_000);
