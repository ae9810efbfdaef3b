"""A cold build, a rebuild after one edit, and an edit's way to the preview, on a generated book.

    python tests/benchmarks/site_build.py PAGES [--preview]

CPU time counts the workers too. `--preview` times `gyokan serve` beside `mkdocs serve`.
"""

import os
import resource
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from itertools import count
from pathlib import Path

from generated_book import page_text, write_book

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
fresh_seeds = count(3000)


def edit(folder):
    """Change every line of one page, and give a piece of text that only the new page has."""
    seed = next(fresh_seeds)
    (folder / "derivations/book/0.yaml").write_text(page_text(0, [seed]), "utf-8")
    return f"第 {seed} の"


def build(folder, name):
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "gyokan", "build"], cwd=folder, check=True, capture_output=True
    )
    after, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(
        f"{name}: {cpu:.1f} s CPU, {wall:.1f} s wall, {after.ru_maxrss / 1024:.0f} MB in the largest process so far",
        flush=True,
    )
    return cpu


def wait_for(url, text):
    while True:
        with suppress(OSError), DIRECT.open(url) as response:
            if text in response.read().decode():
                return
        time.sleep(0.05)


def preview(folder, name, option, edits):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, url = (
        [sys.executable, "-m", name, "serve", option.format(port)],
        f"http://127.0.0.1:{port}/book/0/",
    )
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            wait_for(url, "ページ 0")
            time.sleep(1)  # for the watcher to start
            times = []
            for _ in range(edits):
                start = time.perf_counter()
                wait_for(url, edit(folder))
                times.append(time.perf_counter() - start)
        finally:
            server.send_signal(signal.SIGINT)
    print(
        f"{name} serve: median {statistics.median(times):.2f} s from edit to page; each: {', '.join(f'{t:.2f}' for t in times)}",
        flush=True,
    )


def main():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_book(Path(scratch, "project"), int(sys.argv[1]))
        os.environ["GYOKAN_CACHE"] = str(Path(scratch, "cache"))
        cold = build(folder, "cold build")
        edit(folder)
        print(f"a rebuild takes 1/{cold / build(folder, 'rebuild'):.1f} of a cold build")
        if "--preview" in sys.argv:
            preview(folder, "gyokan", "--port={}", edits=7)
            preview(folder, "mkdocs", "--dev-addr=127.0.0.1:{}", edits=2)


if __name__ == "__main__":
    main()
