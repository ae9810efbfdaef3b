// What the reader has read and missed. It stays in this browser, apart for each site.

import { all, remember, root, url } from "./page.js";

const VERSION = 1;
const KEY = `gyokan:progress:v${VERSION}:${root.pathname}`;

// `read` holds pages' addresses, and `missed` holds `address#line`. Gives null for anything else.
export function parse(text) {
  const isList = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
  try {
    const { version, read, missed } = JSON.parse(text);
    if (version === VERSION && isList(read) && isList(missed)) return { version, read, missed };
  } catch {}
  return null;
}

// Read afresh each time, since another tab may have added to it.
export function stored() {
  let text = null;
  try {
    text = localStorage.getItem(KEY);
  } catch {}
  return parse(text) ?? { version: VERSION, read: [], missed: [] };
}

export function change(list, items, present) {
  const progress = stored();
  const others = progress[list].filter((item) => !items.includes(item));
  remember(KEY, JSON.stringify({ ...progress, [list]: present ? [...others, ...new Set(items)] : others }));
  showRead();
}

export const isRead = () => stored().read.includes(url);
export const setRead = (read) => change("read", [url], read);
export const isMissed = (line) => stored().missed.includes(`${url}#${line.id}`);
export const setMissed = (line, missed) => change("missed", [`${url}#${line.id}`], missed);

export function showRead() {
  const read = new Set(stored().read);
  for (const link of all("a[data-page]")) link.classList.toggle("gy-read", read.has(link.dataset.page));
}
