// The card that opens in place: a cited equation, or how a line was checked.

import { addRules, all, button, element, load, words } from "./page.js";

const HOVER_DELAY = 180;
const card = element("div", { className: "gy-card", popover: "manual", role: "dialog", tabIndex: -1 });
let owner = null; // the link or mark that the card belongs to
let timer;
let lastPointer = "mouse";

function show(opener, label, ...content) {
  close();
  owner = opener;
  card.ariaLabel = label;
  card.replaceChildren(...content);
  // Next in the order of tabbing after a mark. After a citation it is only to be read.
  if (opener.matches(".gy-mark")) opener.after(card);
  else document.getElementById("gy-text").append(card);
  card.style.left = card.style.top = 0;
  card.showPopover();
  const box = opener.getClientRects()[0];
  const room = document.documentElement.clientWidth - card.offsetWidth - 8;
  const below = box.bottom + card.offsetHeight + 16 < innerHeight || box.top < card.offsetHeight + 16;
  const left = opener.matches(".gy-mark, .gy-number") ? box.right - card.offsetWidth : box.left - 24;
  card.style.left = `${scrollX + Math.max(8, Math.min(left, room))}px`;
  card.style.top = `${scrollY + (below ? box.bottom + 8 : box.top - card.offsetHeight - 8)}px`;
  if (opener.matches(".gy-mark")) opener.ariaExpanded = true;
}

function close() {
  clearTimeout(timer);
  if (owner?.ariaExpanded) owner.ariaExpanded = false;
  owner = null;
  card.remove();
}

async function readPage(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  addRules(page.getElementById("gy-glyphs").textContent);
  return page;
}

let wanted = null; // the citation whose page is on its way

async function preview(link, touched) {
  wanted = link;
  const here = link.pathname === location.pathname;
  const home = here ? document : await load(link.href.split("#")[0], readPage).catch(() => null);
  if (wanted !== link) return;
  const anchor = decodeURIComponent(link.hash.slice(1));
  const template = home && all("template[data-equation]", home).find(({ dataset }) => dataset.equation === anchor);
  if (!template) return touched && location.assign(link.href);
  const content = document.importNode(template.content, true);
  for (const inner of all("a", content)) inner.href = new URL(inner.getAttribute("href"), link.href);
  if (here) content.querySelector(".gy-home").remove();
  const go = element("p", { className: "gy-actions" }, element("a", { href: link.href }, words.go_to));
  show(link, link.textContent, content, touched ? go : "");
}

function givensOver(line) {
  const lists = all(".gy-givens").filter((list) => list.closest(".gy-scope").contains(line));
  return lists.flatMap((list) => [...list.children]);
}

function copier(label, text) {
  return button(label, async ({ target }) => {
    await navigator.clipboard.writeText(text);
    target.textContent = words.copied;
  });
}

function explain(mark) {
  const line = mark.parentElement;
  const link = `${location.origin}${location.pathname}#${encodeURIComponent(line.id)}`;
  const actions = element("p", { className: "gy-actions", ariaLive: "polite" });
  actions.append(copier(words.copy_tex, line.dataset.tex), copier(words.copy_link, link));
  const report = document.getElementById("gy-report");
  if (report) {
    const body = encodeURIComponent(`${link}\n\n\`${line.dataset.tex}\`\n\n`);
    actions.append(element("a", { href: `${report.href}&body=${body}` }, words.report));
  }
  const givens = givensOver(line).map((given) =>
    element("span", { className: "gy-condition" }, ...given.cloneNode(true).children),
  );
  const parts = [
    line.querySelector(".gy-evidence")?.content.cloneNode(true),
    givens.length && element("div", { className: "gy-terms" }, element("b", {}, words.conditions), ...givens),
    line.parentElement.querySelector(":scope > .gy-allowance")?.cloneNode(true),
  ];
  show(mark, mark.ariaLabel ?? mark.title, ...parts.filter(Boolean), actions);
}

// Pointing at a symbol gives its note. A part's own symbols come last, and hide the page's.
function nameSymbol(letter) {
  const spellings = [letter.closest("mjx-msub")?.textContent, letter.textContent];
  const givens = givensOver(letter).reverse();
  for (const spelling of spellings) {
    const given = givens.find(({ dataset }) => dataset.symbols?.split(" ").includes(spelling));
    if (!given) continue;
    const meaning = given.querySelector(".gy-meaning")?.cloneNode(true);
    for (const duplicate of meaning ? all(".gy-spoken", meaning) : []) duplicate.remove();
    if (meaning) letter.setAttribute("title", meaning.textContent.normalize("NFKC"));
    return;
  }
}

const citationAt = (target) => (card.contains(target) ? null : target.closest?.(".gy-ref"));

document.addEventListener("pointerdown", (event) => (lastPointer = event.pointerType));

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  const letter = target.closest(".gy-scope mjx-mi:not([title])");
  if (letter) nameSymbol(letter);
  if (owner?.matches(".gy-mark")) return;
  clearTimeout(timer);
  const link = citationAt(target);
  if (link !== wanted) wanted = null;
  if (link && link !== owner) timer = setTimeout(preview, HOVER_DELAY, link);
  else if (owner && !link && !card.contains(target)) timer = setTimeout(close, HOVER_DELAY);
});

document.addEventListener("focusin", ({ target }) => {
  if (card.contains(target) || target === owner) return;
  close();
  wanted = null;
  if (citationAt(target) && target.matches(":focus-visible")) preview(target);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = citationAt(target) ?? target.closest(".gy-mark");
  if (card.contains(target) && !target.closest("a")) return;
  const wasOpen = opener === owner;
  close();
  wanted = null;
  if (!opener || wasOpen) return;
  if (opener.matches(".gy-mark")) explain(opener);
  else if (event.detail && lastPointer !== "mouse") {
    // A finger cannot hover, so its first tap previews and its second follows the link.
    event.preventDefault();
    preview(opener, true);
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !owner) return;
  if (card.contains(document.activeElement)) owner.focus();
  close();
});
