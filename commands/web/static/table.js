// The server draws everything. This sends what is pressed, and swaps in the parts of the page that have changed.
import { attachBox } from "./box.js";
import { localize } from "./time.js";

const main = document.querySelector("main");
const status = document.getElementById("status");
const wide = matchMedia("(min-width: 62rem)");
const lostContact = "The table does not answer. If it was started again, open its new address.";

// address keeps the seat, which is in this tab's own query, so that each tab can be someone else.
function address(path, more = {}) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(more)) query.set(name, value);
  return `${path}?${query}`;
}

function prepare(part) {
  localize(part);
  if (part.matches("dialog")) part.showModal();
}

// replace keeps the keyboard's place: on the control of the same name, or else on the part itself.
function replace(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement.textContent : null;
  if (old.matches("details")) fresh.open = old.open;
  old.replaceWith(fresh);
  if (focused === null) return;
  const same = [...fresh.querySelectorAll("button:enabled, summary, a")].find((control) => control.textContent === focused);
  (same ?? fresh).focus({ preventScroll: true });
}

// merge makes a list like its fresh copy, and leaves alone the parts that have not changed.
function merge(list, freshList) {
  const fresh = [...freshList.children];
  const kept = new Set(fresh.map((part) => part.id));
  for (const old of [...list.children]) {
    if (kept.has(old.id)) continue;
    if (old.matches("dialog")) old.close("done");
    old.remove();
  }
  for (const [at, part] of fresh.entries()) {
    const old = document.getElementById(part.id);
    if (old && old.dataset.version === part.dataset.version) continue;
    if (old) replace(old, part);
    else list.insertBefore(part, list.children[at] ?? null);
    if (!old && part.matches("details")) part.open = wide.matches;
    prepare(part);
  }
}

// following is whether the reader is at the end of the log, and so wants to stay there as it grows.
let following = true;
let scrolledTo = 0;
main.addEventListener("scroll", () => {
  if (main.scrollHeight - main.scrollTop - main.clientHeight < 40) following = true;
  else if (main.scrollTop < scrolledTo) following = false;
  scrolledTo = main.scrollTop;
});

function follow() {
  if (following) main.scrollTop = main.scrollHeight;
  scrolledTo = main.scrollTop;
}

const resized = new ResizeObserver(follow);
resized.observe(main);
resized.observe(document.getElementById("log"));

async function redraw() {
  const response = await fetch(address("./"));
  if (!response.ok) throw new Error(lostContact);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (status.textContent === lostContact) status.textContent = "";
  for (const list of document.querySelectorAll("[data-live]")) merge(list, page.getElementById(list.id));
  follow();
}

// Drawings go one at a time, so that an older one never overtakes a newer.
let drawing = Promise.resolve();
function refresh() {
  drawing = drawing.then(redraw).catch(() => { status.textContent = lostContact; });
  return drawing;
}

async function post(path, body) {
  const { largestFile, tooLarge } = document.body.dataset;
  if ([...body.values()].some((value) => value.size > Number(largestFile))) throw new Error(tooLarge);
  const response = await fetch(address(path), { method: "POST", body }).catch(() => { throw new Error(lostContact); });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function reveal(id) {
  const message = document.getElementById(`message-${id}`);
  if (!message) return;
  following = !message.nextElementSibling;
  message.scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body) message.focus({ preventScroll: true });
}

// act sends one thing at a time, so that a press is not repeated while its answer is on the way. It returns the answer, if there was one.
async function act(path, body, complaints = status) {
  if (document.body.ariaBusy === "true") return null;
  document.body.ariaBusy = "true";
  try {
    const answer = await post(path, body);
    if (answer.seat) {
      location.search = answer.seat;
      return answer;
    }
    await refresh();
    status.textContent = "";
    (complaints.isConnected ? complaints : status).textContent = answer.note;
    reveal(answer.message);
    return answer;
  } catch (error) {
    complaints.textContent = error.message;
    return null;
  } finally {
    document.body.ariaBusy = "false";
  }
}

const box = attachBox({ address, send: (body) => act("line", body) });

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "box" || event.submitter?.formMethod === "dialog") return;
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  const menu = form.closest(".menu");
  if (menu) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
  for (const popover of document.querySelectorAll(":popover-open")) popover.hidePopover();
  act(form.getAttribute("action"), body, form.querySelector("[role=alert]") ?? status);
});

document.addEventListener("close", (event) => {
  if (event.target.returnValue === "done") return;
  post("dismiss", new FormData(event.target.querySelector("form"))).catch((error) => { status.textContent = error.message; });
}, true);

document.addEventListener("toggle", (event) => {
  if (!event.target.matches(".menu[open]")) return;
  following = false;
  event.target.scrollIntoView({ block: "nearest" });
}, true);

// A menu of several choices takes no more than its limit.
document.addEventListener("change", (event) => {
  const group = event.target.closest("[data-most]");
  if (!group) return;
  const isFull = group.querySelectorAll(":checked").length >= Number(group.dataset.most);
  for (const unticked of group.querySelectorAll("input:not(:checked)")) unticked.disabled = isFull;
});

document.addEventListener("click", (event) => {
  const command = event.target.closest(".command");
  if (!command) return;
  event.preventDefault();
  box.fill(`${command.textContent} `);
});

// steer gives a menu the keys of a list.
function steer(menu, event) {
  const stops = [...menu.querySelectorAll("summary, button, [type=checkbox]:enabled")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") {
    menu.open = false;
    stops[0].focus();
  } else if (step) {
    event.preventDefault();
    menu.open = true;
    stops[stops.indexOf(event.target) + step]?.focus();
  }
}

document.addEventListener("keydown", (event) => {
  const menu = event.target.closest(".menu");
  if (menu) steer(menu, event);
  if (event.key === "/" && !event.target.closest(".input, dialog")) document.getElementById("line").focus();
});

// A browser opens only six connections to one host, so a tab that is out of sight gives up its own.
let changes;
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("changes");
  changes.onmessage = refresh;
  changes.onerror = () => { status.textContent = lostContact; };
}

document.addEventListener("visibilitychange", listen);
for (const pinned of document.querySelectorAll("#pins > details")) pinned.open = wide.matches;
for (const part of document.querySelectorAll("[data-live] > *")) prepare(part);
listen();
