"""Chromium, and servers for it to visit."""

import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from running import GYOKAN

DESK = {"viewport": {"width": 1320, "height": 900}}
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own, which is installed on first use."""
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
        if path is None and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_server(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def preview_server(folder):
    """`gyokan serve`, which must stop cleanly on Ctrl-C."""
    log = folder / "serve.log"
    with log.open("w") as errors:
        command = [*GYOKAN, "serve", "--port", "0", "--jobs", "1"]
        server = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
        )
    with server:
        try:
            found = next(
                filter(None, (re.search(r"Serving (\S+)", line) for line in server.stdout)), None
            )
            assert found, log.read_text()
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield found[1]
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0
            assert "Traceback" not in log.read_text()
        finally:
            server.kill()
