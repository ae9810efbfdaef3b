// Only in `gyokan serve`: reload when the server has a later edition than this page.

const [{ serverTiming }] = performance.getEntriesByType("navigation");
const edition = serverTiming[0]?.description;
const until = (wake) => new Promise(wake);

while (edition) {
  // A browser allows few connections to one host, so a tab out of sight holds none.
  if (document.hidden) await until((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  try {
    const response = await fetch(`/__changes__?${edition}`);
    if ((await response.text()) !== edition) break;
  } catch {
    await until((wake) => setTimeout(wake, 1000));
  }
}
if (edition) location.reload();
