// The page that shows the reader's progress, and moves it in and out as a file.

import { address, element, format, loadIndex, words } from "./page.js";
import { change, parse, stored } from "./progress.js";

const chooser = document.querySelector("#gy-progress input");
const status = document.querySelector("#gy-progress [role=status]");

function item(page, label, suffix = "") {
  const title = element("span", { className: "gy-entry-title" }, page.title);
  const link = element("a", { href: address(page.url) + suffix }, title, element("span", { className: "gy-label" }, label));
  return element("li", {}, link);
}

function fill(id, items) {
  const none = element("li", { className: "gy-aside" }, words.none);
  document.getElementById(id).replaceChildren(...(items.length ? items : [none]));
}

// Only the site's own pages are listed, so an imported file cannot add a link of its own.
async function show() {
  const pages = (await loadIndex()).filter((page) => page.equations);
  const { read, missed } = stored();
  const finished = pages.filter((page) => read.includes(page.url));
  const toReview = pages.flatMap((page) => {
    const lines = missed.filter((line) => line.startsWith(`${page.url}#`));
    const first = encodeURIComponent(lines[0]?.slice(page.url.length + 1));
    return lines.length ? item(page, format(words.review, lines.length), `?review#${first}`) : [];
  });
  fill("gy-missed", toReview);
  fill("gy-finished", finished.map((page) => item(page, page.place)));
  document.getElementById("gy-count").textContent = format(words.count, finished.length, pages.length);
}

document.getElementById("gy-export").onclick = () => {
  const href = URL.createObjectURL(new Blob([JSON.stringify(stored(), null, 1)], { type: "application/json" }));
  element("a", { href, download: "gyokan-progress.json" }).click();
};

document.getElementById("gy-import").onclick = () => chooser.click();

chooser.onchange = async () => {
  const imported = parse(await chooser.files[0].text());
  chooser.value = "";
  if (imported) for (const list of ["read", "missed"]) change(list, imported[list], true);
  await show();
  status.textContent = imported ? words.imported : words.not_progress;
};

addEventListener("pageshow", ({ persisted }) => persisted && show());
show().catch(() => (status.textContent = words.failed));
