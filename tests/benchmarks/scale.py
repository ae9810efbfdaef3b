"""Checking, building and previewing a whole book, through the commands.

    python tests/benchmarks/scale.py PAGES [PART...]    # a generated book of that many pages
    python tests/benchmarks/scale.py prml [PART...]     # a copy of the real one

The parts are `workers`, `build`, `preview` and `mkdocs` (its own preview), and all run if none is
named. Compile the package first (`python -m compileall build_tools`), as an install would.
"""

import os
import re
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

from generated_book import page_text, write_book
from timing import cost_of

from gyokan.check.checker import Checker
from gyokan.check.sources import Survey
from gyokan.spec.discovery import find_pages

ROOT = Path(__file__).parents[2]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
fresh_seeds = count(2500)


def project(name, folder):
    if name != "prml":
        return write_book(folder, int(name))
    for part in ("docs", "derivations"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder


def edit(folder):
    """Give a page twelve new steps. It gives the page's address, and text that only this edit has."""
    (book,) = (folder / "derivations").iterdir()
    seed = next(fresh_seeds)
    (book / "edited.yaml").write_text(page_text([seed]), "utf-8")
    return f"{book.name}/edited/", f"第 {seed} の"


def retitle(page, folder):
    mark = f"Edit{next(fresh_seeds)}"
    page.write_text(
        re.sub(r'title"?: "?', rf"\g<0>{mark} ", page.read_text("utf-8"), count=1), "utf-8"
    )
    return f"{page.relative_to(folder / 'derivations').with_suffix('').as_posix()}/", mark


def report(name, cost):
    print(f"{name}: {cost}", flush=True)
    return cost


def workers(folder):
    one, two = (
        report(
            f"cold check, --jobs {jobs}",
            cost_of("-m", "gyokan", "check", "--no-cache", "--jobs", jobs, cwd=folder),
        )
        for jobs in (1, 2)
    )
    print(f"two workers are {one.wall / two.wall:.2f} times as fast as one", flush=True)


def build(folder):
    edit(folder)
    cold = report("cold build", cost_of("-m", "gyokan", "build", cwd=folder))

    def rebuild(name, tool):
        cost = report(f"{tool} build after {name}", cost_of("-m", tool, "build", cwd=folder))
        print(
            f"  1/{cold.wall / cost.wall:.1f} of the cold wall time, 1/{cold.cpu / cost.cpu:.1f} of its CPU time"
        )

    for tool in ("gyokan", "mkdocs"):
        edit(folder)
        rebuild("new steps on one page", tool)
    most_used, pages = _most_used(folder)
    retitle(most_used, folder)
    rebuild(f"an edit to {most_used.name}, which {pages - 1} pages rest on", "gyokan")

    quick = {
        "import sympy": ("-c", "import sympy"),
        "gyokan --help": ("-m", "gyokan", "--help"),
        "check of one unchanged file": ("-m", "gyokan", "check", most_used.relative_to(folder)),
        "check of the unchanged book": ("-m", "gyokan", "check"),
    }
    for name, arguments in quick.items():
        runs = sorted(
            (cost_of(*arguments, cwd=folder) for _ in range(7)), key=lambda cost: cost.wall
        )
        report(f"{name}, median of 7", runs[3])


def _most_used(folder):
    with Checker(jobs=0) as checker:
        sources, _ = Survey(checker.ask, {}).sources(find_pages([folder / "derivations"]))
    return Counter(need.file for source in sources for need in source.with_needs()).most_common(1)[
        0
    ]


def wait_for(url, text):
    while True:
        with suppress(OSError), DIRECT.open(url) as response:
            if text in response.read().decode():
                return
        time.sleep(0.05)


@contextmanager
def serving(folder, tool, option):
    """Gives a function that times some edits, each until its page shows it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def edit_and_wait(change):
        start = time.perf_counter()
        address, text = change(folder)
        wait_for(f"http://127.0.0.1:{port}/{address}", text)
        return time.perf_counter() - start

    def measure(name, change, edits):
        times = [edit_and_wait(change) for _ in range(edits)]
        each = ", ".join(f"{seconds:.2f}" for seconds in times)
        print(f"{tool} serve, {name}: median {statistics.median(times):.2f} s ({each})", flush=True)

    command = [sys.executable, "-m", tool, "serve", option.format(port)]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            edit_and_wait(edit)
            time.sleep(2)  # for the watcher to start
            yield measure
        finally:
            server.send_signal(signal.SIGINT)


def preview(folder):
    with serving(folder, "gyokan", "--port={}") as measure:
        measure("new steps on one page", edit, 9)
        most_used, pages = _most_used(folder)
        measure(f"a page that {pages - 1} rest on", partial(retitle, most_used), 9)


def mkdocs(folder):
    with serving(folder, "mkdocs", "--dev-addr=127.0.0.1:{}") as measure:
        measure("new steps on one page", edit, 3)


def main(name, *parts):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with tempfile.TemporaryDirectory() as scratch:
        folder = project(name, Path(scratch, "project"))
        os.environ["GYOKAN_CACHE"] = str(Path(scratch, "cache"))
        for part in (workers, build, preview, mkdocs):
            if part.__name__ in parts or not parts:
                part(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
