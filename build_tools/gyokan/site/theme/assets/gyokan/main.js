// The pages are complete without this. It adds what only a script can, and loads the rest on need.

import "./cards.js";
import { all, format, remember } from "./page.js";
import { isRead, setRead, showRead } from "./progress.js";

const settings = document.documentElement.dataset;

function applyMode() {
  for (const choice of all(".gy-modes button")) choice.ariaPressed = choice.dataset.mode === settings.mode;
  if (settings.mode === "practice" && document.querySelector(".gy-step")) import("./practice.js");
}

function unfold(gap, every) {
  const folded = [];
  for (let line = gap.nextElementSibling; line.matches(".gy-folded"); line = line.nextElementSibling) folded.push(line);
  const opened = folded.splice(0, every ? folded.length : 1);
  const focused = document.activeElement;
  for (const line of opened) line.classList.remove("gy-folded");
  if (folded.length) {
    gap.firstElementChild.textContent = format(gap.dataset.text, folded.length);
    folded[0].before(gap);
    focused.focus();
  } else {
    gap.remove();
    opened[0].querySelector(".gy-math").focus();
  }
}

// A link lands on its line, whatever the mode would hide.
function uncoverTarget() {
  const line = document.querySelector(".gy-step:target");
  if (!line || line.checkVisibility() || location.search === "?review") return;
  for (let above = line; above; above = above.previousElementSibling) {
    if (settings.mode === "practice") above.classList.add("gy-answered");
    else if (above.matches(".gy-gap")) {
      unfold(above, true);
      break;
    }
  }
  line.dispatchEvent(new Event("gyokan:uncovered", { bubbles: true }));
  line.scrollIntoView();
}

// The dialog opens before its script arrives, so that no keystroke is lost.
function openSearch() {
  const dialog = document.getElementById("gy-search");
  dialog.showModal();
  dialog.querySelector("input").select();
  dialog.onsubmit = (event) => {
    event.preventDefault();
    import("./search.js").then((search) => search.goToFirst());
  };
  import("./search.js").then((search) => search.update());
}

document.addEventListener("click", ({ target }) => {
  const pressed = target.closest("button");
  if (!pressed) return;
  if (pressed.dataset.mode) {
    remember("gyokan:mode", (settings.mode = pressed.dataset.mode));
    applyMode();
  } else if (pressed.dataset.open) {
    unfold(pressed.parentElement, pressed.dataset.open === "all");
  } else if (pressed.id === "gy-theme") {
    const dark = settings.theme ? settings.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("gyokan:theme", (settings.theme = dark ? "light" : "dark"));
  } else if ("search" in pressed.dataset) {
    openSearch();
  }
});

document.addEventListener("keydown", (event) => {
  const asked = event.key === "/" || (event.key === "k" && (event.ctrlKey || event.metaKey));
  const field = event.target.closest("textarea, input:not([type=checkbox], #gy-search *)");
  if (!asked || field || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  openSearch();
});

const done = document.getElementById("gy-done");
if (done) {
  done.checked = isRead();
  done.onchange = () => setRead(done.checked);
}

const graph = document.querySelector(".gy-graph");
if (graph) {
  const rows = all("li", graph);
  graph.onpointerover = ({ target }) => {
    const row = String(rows.indexOf(target.closest("li")));
    for (const lit of all(".gy-lit", graph)) lit.classList.remove("gy-lit");
    for (const arc of all(`[data-rows~="${row}"]`, graph)) {
      for (const part of [arc, ...arc.dataset.rows.split(" ").map((end) => rows[end])]) part.classList.add("gy-lit");
    }
  };
  graph.addEventListener("focusin", graph.onpointerover);
}

const contents = document.getElementById("gy-nav");
const showPlace = () => {
  const current = contents.querySelector("[aria-current]");
  if (current?.offsetTop > contents.clientHeight - 80) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;
};
contents.addEventListener("toggle", showPlace);
contents.addEventListener("click", ({ target }) => target.closest("a") && contents.togglePopover(false));
requestAnimationFrame(showPlace);

addEventListener("hashchange", uncoverTarget);
uncoverTarget();
applyMode();
showRead();
if (document.getElementById("gy-progress")) import("./record.js");
