"""The `gyokan` command of the running interpreter, as a user runs it."""

import os
import subprocess
import sys

GYOKAN = [sys.executable, "-m", "gyokan"]


def run_gyokan(*arguments, cwd, status=0):
    """Its output, both streams together, once its exit status has been checked."""
    run = subprocess.run(
        [*GYOKAN, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"COLUMNS": "100"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert run.returncode == status, run.stdout
    assert "Traceback" not in run.stdout
    return run.stdout
