// An exact look-up for numbers, and a substring match for words, which needs no word boundaries.

import { address, all, element, format, loadIndex, words } from "./page.js";

const MOST_RESULTS = 30;
const NUMBER = /^(式|equation|eq\.?|演習問題|演習|問題|問|exercise|ex\.?)?\(?((?:\d+|[a-z])(?:\.\d+)+[a-z]?)\)?$/;
const dialog = document.getElementById("gy-search");
const [input, status, list] = ["input", "[role=status]", "ol"].map((part) => dialog.querySelector(part));

// Width, case, kana and the dot in フォン・ミーゼス make no difference.
function fold(text) {
  const katakana = (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60);
  return text.normalize("NFKC").toLowerCase().replace(/[ぁ-ゖ]/g, katakana);
}

function pattern(term) {
  const letters = [...term.replace(/・/g, "")].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"));
  return letters.join("・?");
}

function byNumber(pages, kind, number) {
  const exercisesOnly = /^(演|問|ex)/.test(kind);
  const tags = pages.flatMap((page) => Object.keys(page.equations ?? {}).map((tag) => ({ page, tag })));
  const equation = ({ page, tag }) => ({ page, label: format(words.equation, tag), anchor: page.equations[tag] });
  const where = (key) => pages.filter((page) => page[key]?.toLowerCase() === number).map((page) => ({ page }));
  if (exercisesOnly) return { found: where("exercise") };
  const found = tags.filter(({ tag }) => tag.toLowerCase() === number).map(equation);
  if (!kind) found.push(...where("exercise"), ...where("section"));
  if (found.length) return { found };
  const [chapter, serial] = number.split(".");
  const distance = ({ tag }) => Math.abs(parseInt(tag.split(".")[1]) - parseInt(serial));
  const near = tags.filter(({ tag }) => tag.toLowerCase().startsWith(`${chapter}.`));
  near.sort((a, b) => distance(a) - distance(b));
  return { found: near.slice(0, 4).map(equation), note: near.length && format(words.nearest, number.toUpperCase()) };
}

function byWords(pages, query) {
  const terms = query.split(/\s+/).map(pattern).filter(Boolean);
  const found = [];
  for (const page of terms.length ? pages : []) {
    page.folded ??= [fold(page.title), fold(page.text)];
    const scores = terms.map((term) => {
      const [inTitle, inText] = page.folded.map((text) => text.match(new RegExp(term, "g"))?.length ?? 0);
      return 10 * Math.sign(inTitle) + Math.log1p(inText);
    });
    if (scores.every(Boolean)) found.push({ page, terms, score: scores.reduce((a, b) => a + b) });
  }
  return { found: found.sort((a, b) => b.score - a.score) };
}

function excerpt(page, terms) {
  // Folding letter by letter keeps a way back from a match to the text as it was written.
  const letters = [...page.text];
  const owners = letters.flatMap((letter, index) => Array(fold(letter).length).fill(index));
  const match = letters.map(fold).join("").match(new RegExp(terms.join("|")));
  if (!match) return [letters.slice(0, 70).join("")];
  const [start, end] = [owners[match.index], owners[match.index + match[0].length - 1] + 1];
  const piece = (from, to) => letters.slice(Math.max(from, 0), to).join("");
  const marked = element("mark", {}, piece(start, end));
  return [start > 24 && "…", piece(start - 24, start), marked, piece(end, end + 56), letters[end + 56] && "…"];
}

function result({ page, label, anchor, terms }) {
  const href = address(page.url) + (anchor ? `#${encodeURIComponent(anchor)}` : "");
  const place = element("span", { className: "gy-label" }, label ?? page.place);
  const context = terms && element("small", {}, ...excerpt(page, terms));
  return element("li", {}, element("a", { href }, element("b", {}, page.title), place, context));
}

// Says whether the first result is the very thing that was asked for.
export async function update() {
  const pages = await loadIndex().catch(() => null);
  const query = fold(input.value).trim();
  const number = query.replace(/\s/g, "").replace(/。/g, ".").match(NUMBER);
  const { found, note } = !pages ? { found: [] } : number ? byNumber(pages, number[1] ?? "", number[2]) : byWords(pages, query);
  list.replaceChildren(...found.slice(0, MOST_RESULTS).map(result));
  const count = found.length ? format(words.results, found.length) : words.no_results;
  status.textContent = !pages ? words.failed : query ? note || count : status.dataset.idle;
  return found.length > 0 && !note;
}

export async function goToFirst() {
  if (await update()) list.querySelector("a").click();
}

input.addEventListener("input", update);

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a, button")) dialog.close();
});

dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") dialog.close(); // a search field would only empty itself
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move) return;
  event.preventDefault();
  const stops = [input, ...all("a", list)];
  stops[stops.indexOf(document.activeElement) + move]?.focus();
});
