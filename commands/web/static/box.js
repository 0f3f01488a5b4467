// The command box: a combobox whose hints come from the server, with a history and one attached file.
export function attachBox({ address, send }) {
  const form = document.getElementById("box");
  const [line, list, upload, attached] = ["line", "hints", "upload", "attached"].map((id) => document.getElementById(id));
  const history = [];
  let recalled = 0;
  let hints = [];
  let active = -1;

  function highlight(at) {
    active = at;
    [...list.children].forEach((item, index) => { item.ariaSelected = String(index === at); });
    line.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  // Hints can arrive after an arrow key has chosen one, so the choice is kept if it is still offered.
  function offer(offered) {
    const chosen = hints[active];
    hints = offered;
    list.replaceChildren(...hints.map((hint, at) => {
      const item = document.getElementById("hint").content.firstElementChild.cloneNode(true);
      item.id = `hint-${at}`;
      item.querySelector("b").textContent = hint.label;
      item.querySelector("small").textContent = hint.note;
      item.addEventListener("click", () => take(hint));
      return item;
    }));
    list.hidden = hints.length === 0;
    line.ariaExpanded = String(!list.hidden);
    highlight(hints.findIndex((hint) => hint.label === chosen?.label));
  }

  async function suggest() {
    const typed = line.value;
    const response = await fetch(address("hints", { line: typed })).catch(() => null);
    const offered = response?.ok ? await response.json() : null;
    if (typed === line.value && document.activeElement === line) offer(offered ?? []);
  }

  function fill(text) {
    line.value = text;
    line.focus();
    offer([]);
    suggest();
  }

  function take(hint) {
    if (hint.upload) upload.click();
    else fill(hint.line);
  }

  function recall(step) {
    recalled = Math.min(Math.max(recalled + step, 0), history.length);
    line.value = history[recalled] ?? "";
  }

  function showUpload() {
    attached.hidden = upload.files.length === 0;
    attached.querySelector("span").textContent = upload.files[0]?.name ?? "";
    line.focus();
  }

  function detach() {
    upload.value = "";
    showUpload();
  }

  line.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const takes = (event.key === "Enter" && active >= 0) || (event.key === "Tab" && !event.shiftKey && hints.length > 0);
    if (event.isComposing) return;
    if (step > 0 && hints.length > 0) highlight((active + 1) % hints.length);
    else if (step < 0 && hints.length > 0) highlight((active > 0 ? active : hints.length) - 1);
    else if (step) recall(step);
    else if (takes) take(hints[Math.max(active, 0)]);
    else if (event.key === "Escape") offer([]);
    else return;
    event.preventDefault();
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = line.value;
    const body = new FormData(form);
    // With nothing typed, the button opens the panel.
    if (!typed.trim()) body.set("line", "/play");
    line.value = "";
    offer([]);
    recalled = typed.trim() ? history.push(typed) : history.length;
    const answer = await send(body);
    // What was refused comes back, to be mended.
    if (!answer || answer.refused) line.value ||= typed;
    else if (upload.value) detach();
  });

  line.addEventListener("input", () => {
    highlight(-1);
    suggest();
  });
  line.addEventListener("blur", () => offer([]));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  upload.addEventListener("change", showUpload);
  attached.querySelector("button").addEventListener("click", detach);
  document.getElementById("attach").addEventListener("click", () => upload.click());
  return { fill };
}
