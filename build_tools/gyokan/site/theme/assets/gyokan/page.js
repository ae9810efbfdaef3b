// What every other module needs: this page's facts, and a few helpers for the DOM.

export const { url, words } = JSON.parse(document.getElementById("gy-page").textContent);
export const root = new URL("../../", import.meta.url);

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const format = (text, ...values) => text.replace(/\{\}/g, () => values.shift());

// `path` is as the build wrote it, with nothing escaped.
export const address = (path) => new URL(`./${path.split("/").map(encodeURIComponent).join("/")}`, root).href;

// Strings among the children become text, never markup.
export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (text, onclick) => element("button", { type: "button", onclick }, text);

export function addRules(rules) {
  document.head.append(element("style", {}, rules));
}

const fetched = new Map();

// Each address is fetched once, unless that fails.
export function load(href, read) {
  if (!fetched.has(href)) {
    const answer = fetch(href).then((response) => (response.ok ? read(response) : Promise.reject(response)));
    answer.catch(() => fetched.delete(href));
    fetched.set(href, answer);
  }
  return fetched.get(href);
}

export const loadIndex = () => load(address("assets/gyokan/search.json"), (response) => response.json());

// Storage can be switched off or full. The page then works on, and forgets.
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
}
