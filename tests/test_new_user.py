"""A contributor's first five minutes, through the `gyokan` command alone."""

import re
import signal
import subprocess
from urllib.request import ProxyHandler, build_opener

from running import GYOKAN, run_gyokan

NOTES = r"""# The variance of a coin

Let $0 < \mu < 1$ be the chance of heads.

$$
\begin{align}
(1-\mu)^2 \mu + \mu^2 (1-\mu)
  &= \mu (1-\mu) \{ (1-\mu) - \mu \} && \text{take out the common factor} \\
  &= \mu (1-\mu) \tag{1.3}
\end{align}
$$
"""
PAGE = "derivations/coins/ch01/variance.yaml"


def served(site, path):
    command = [*GYOKAN, "serve", "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, cwd=site, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            address = next(filter(None, found))[0]
            with build_opener(ProxyHandler({})).open(address + path, timeout=120) as response:
                return response.read().decode()
        finally:
            server.send_signal(signal.SIGINT)


def test_from_notes_to_a_published_page(tmp_path):
    run_gyokan("init", "coins", "--language", "en", cwd=tmp_path)
    site = tmp_path / "coins"
    (site / "notes.md").write_text(NOTES, encoding="utf-8")
    run_gyokan("import", "notes.md", "--output", PAGE, cwd=site)

    report = run_gyokan("check", "--jobs", "1", cwd=site, status=1)
    assert "counterexample" in report
    run_gyokan("build", "--jobs", "1", cwd=site, status=1)
    assert not (site / "site").exists()

    file, line = re.search(r"--> (.+):(\d+):\d+", report).groups()
    lines = (site / file).read_text(encoding="utf-8").split("\n")
    lines[int(line) - 1] = lines[int(line) - 1].replace(r") - \mu", r") + \mu")
    (site / file).write_text("\n".join(lines), encoding="utf-8")
    assert "7 proved" in run_gyokan("check", "--jobs", "1", cwd=site)

    assert "take out the common factor" in served(site, "coins/ch01/variance/")
    run_gyokan("build", "--jobs", "1", cwd=site)
    page = (site / "site/coins/ch01/variance/index.html").read_text(encoding="utf-8")
    assert "take out the common factor" in page and "<mjx-container" in page
