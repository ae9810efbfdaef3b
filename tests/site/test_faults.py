"""A build that is stopped, or has no room, leaves the last good site and nothing running."""

import os
import resource
import signal
import subprocess
import time

import pytest

from running import GYOKAN, run_gyokan
from sites import RIGHT, contents_of, write_site


@pytest.fixture
def built(tmp_path, monkeypatch):
    """A good site, and new pages for the next build to work on."""
    monkeypatch.setenv("GYOKAN_CACHE", str(tmp_path / "cache"))
    folder = write_site(tmp_path / "project", {"a.yaml": RIGHT})
    run_gyokan("build", "-j1", cwd=folder)
    write_site(
        folder, {f"{n}.yaml": RIGHT + f"      - = {n} + x^2 + 2x - {n - 1}\n" for n in (2, 3, 4)}
    )
    return folder, contents_of(folder / "site")


def wait_until(condition):
    deadline = time.monotonic() + 120  # a backstop for a hang
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("stop", "sign", "status"), [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -9)]
)
def test_a_build_that_is_stopped_while_it_writes(built, stop, sign, status):
    folder, good = built
    with subprocess.Popen(
        [*GYOKAN, "build", "-j1"], cwd=folder, stderr=subprocess.PIPE, start_new_session=True
    ) as build:
        wait_until((folder / ".site.building/next/index.html").exists)
        stop(build.pid, sign)
        assert build.wait(timeout=120) == status
        # The pipe closes only when the workers have gone too.
        assert b"Traceback" not in build.communicate(timeout=120)[1]
    assert contents_of(folder / "site") == good
    run_gyokan("build", "-j1", cwd=folder)
    assert (folder / "site/book/4/practice.json").is_file()
    assert not (folder / ".site.building").exists()


def test_a_full_disk(built):
    folder, good = built

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    build = subprocess.run(
        [*GYOKAN, "build", "-j1"],
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=leave_little_room,
    )
    assert build.returncode == 1
    assert "7 steps in 4 files: 7 proved" in build.stderr
    assert "too large" in build.stderr
    assert "Traceback" not in build.stderr
    assert contents_of(folder / "site") == good
    assert "7 proved" in run_gyokan("build", "-j1", cwd=folder)
