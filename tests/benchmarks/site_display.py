"""How soon a page of 300 formulas is on screen, beside Material's in-browser MathJax recipe.

    python tests/benchmarks/site_display.py

Chromium is a phone with its CPU throttled 4 times. Everything comes from loopback, so the recipe
pays nothing for its CDN. It needs npm, to fetch the recipe's MathJax.
"""

import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from generated_book import chains, page_text  # isort: skip (it puts the helpers on the path)

from browsing import PHONE, chromium, static_server
from sites import write_site

SEEDS = range(2, 22)  # fifteen formulas each
RUNS = 5
RECIPE = r"""
window.MathJax = {
  loader: { paths: { fonts: new URL("..", document.currentScript.src).href + "@mathjax" } },
  tex: { inlineMath: [["\\(", "\\)"]], displayMath: [["\\[", "\\]"]], processEscapes: true, processEnvironments: true },
  options: { ignoreHtmlClass: ".*|", processHtmlClass: "arithmatex" },
};
"""
PEERS = {
    "MathJax 3": (["mathjax@3.2.2"], "mathjax/es5/tex-mml-chtml.js"),
    "MathJax 4": (
        ["mathjax@4.1.3", "@mathjax/mathjax-newcm-font@4.1.3"],
        "mathjax/tex-mml-chtml.js",
    ),
}
# Done when every formula is in the page and a frame has been drawn with its fonts.
WATCH = """
window.shift = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value)).observe({type: "layout-shift", buffered: true});
window.shown = (async () => {
  const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  await new Promise(done => addEventListener("DOMContentLoaded", done));
  while (document.querySelectorAll("mjx-container[display]").length < 300) await new Promise(done => setTimeout(done, 20));
  await frame();
  await document.fonts.ready;
  await frame();
  return performance.now() / 1000;
})();
"""


def build(folder):
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=folder, check=True)


def write_peer(folder, packages, script):
    docs = folder / "docs"
    (docs / "recipe").mkdir(parents=True)
    for package in packages:
        archive = subprocess.check_output(
            ["npm", "pack", "--silent", package], cwd=folder, text=True
        ).strip()
        with tarfile.open(folder / archive) as members:
            members.extractall(
                folder,
                [m for m in members if m.name.endswith((".js", ".json", ".woff", ".woff2"))],
                filter="data",
            )
        os.renames(folder / "package", docs / package.rpartition("@")[0])
    (docs / "recipe/mathjax.js").write_text(RECIPE)
    (docs / "index.md").write_text(
        "\n\n".join(
            f"$$\n{line}\n$$\n\n式を整理する。"
            for seed in SEEDS
            for chain in chains(seed)
            for line in chain
        ),
        "utf-8",
    )
    (folder / "mkdocs.yml").write_text(
        "site_name: Peer\ntheme: {name: material, font: false}\n"
        "markdown_extensions: [pymdownx.arithmatex: {generic: true}]\n"
        f"extra_javascript: [recipe/mathjax.js, {script}]\n"
    )
    build(folder)


def measure(browser, url):
    context = browser.new_context(**PHONE)
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    wall = page.evaluate("shown")
    cpu = next(
        m["value"]
        for m in session.send("Performance.getMetrics")["metrics"]
        if m["name"] == "TaskDuration"
    )
    page.wait_for_timeout(500)
    shift = page.evaluate("shift")
    context.close()
    return wall, cpu, shift


def main():
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        build(write_site(root / "gyokan", {"page.yaml": page_text(SEEDS, 0)}, "title: 本\n"))
        page = root / "gyokan/site/book/page/index.html"
        eager = page.read_text("utf-8").replace(
            "</head>", "<style>.gy-chain { content-visibility: visible }</style></head>"
        )
        page.with_name("eager.html").write_text(eager, "utf-8")
        paths = {
            "Gyokan": "gyokan/site/book/page/",
            "Gyokan, made to lay out what is off screen": "gyokan/site/book/page/eager.html",
        }
        for index, (name, peer) in enumerate(PEERS.items()):
            write_peer(root / str(index), *peer)
            paths[f"Material with {name}"] = f"{index}/site/"
        with static_server(root) as address, chromium() as browser:
            rounds = [
                [measure(browser, address + path) for path in paths.values()] for _ in range(RUNS)
            ]
        for name, runs in zip(paths, zip(*rounds, strict=True), strict=True):
            walls, cpus, shifts = zip(*runs, strict=True)
            print(
                f"{name}: {statistics.median(walls):.2f} s wall, {statistics.median(cpus):.2f} s of main-thread CPU, layout shift {max(shifts):.4f}"
            )


if __name__ == "__main__":
    main()
