import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from running import GYOKAN, run_gyokan

RIGHT = "title: t\nlet: x > 0\nshow: x + x = 2x\nbody:\n  - derive:\n      - x + x\n      - = 2x\n"
WRONG = "title: t\nlet: x > 0\nbody:\n  - derive:\n      - x + x\n      - math: = 3x\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "derivations").mkdir()
    for name, text in {
        "正しい.yml": RIGHT,
        "wrong, 1.yaml": WRONG,
        "broken.yaml": "title: t\n",
    }.items():
        (tmp_path / "derivations" / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_json_reports_every_file_whatever_the_others_do(folder):
    report = json.loads(run_gyokan("check", "--format", "json", "-j1", cwd=folder, status=1))
    steps = {(step["file"], step["line"], step["kind"]): step for step in report["steps"]}
    assert {place: step["verdict"] for place, step in steps.items()} == {
        ("derivations/wrong, 1.yaml", 6, "step"): "refuted",
        ("derivations/正しい.yml", 7, "step"): "proved",
        ("derivations/正しい.yml", 3, "show"): "proved",
    }
    assert list(steps["derivations/wrong, 1.yaml", 6, "step"]["counterexample"]) == ["x"]
    assert [(error["file"], error["line"]) for error in report["errors"]] == [
        ("derivations/broken.yaml", 1)
    ]


def test_github_gets_one_line_for_each_problem(folder):
    lines = run_gyokan("check", "--format", "github", "-j1", cwd=folder, status=1).splitlines()
    assert [line.split(",col")[0] for line in lines[:-1]] == [
        "::error file=derivations/broken.yaml,line=1",
        "::error file=derivations/wrong%2C 1.yaml,line=6",
    ]


def test_a_file_that_builds(folder):
    assert (
        run_gyokan("check", "derivations/正しい.yml", "-j1", cwd=folder)
        == "2 steps in 1 file: 2 proved\n"
    )


def test_a_missing_file_does_not_stop_the_others(folder):
    output = run_gyokan("check", "derivations/正しい.yml", "gone.yaml", "-j1", cwd=folder, status=1)
    assert "gone.yaml" in output and "2 proved, 1 error" in output


@pytest.mark.parametrize(
    "arguments", [["gone.yaml"], ["--format", "xml"], ["--jobs", "0"], ["--fast"]]
)
def test_a_wrong_command_line(folder, arguments):
    assert "Usage:" in run_gyokan("check", *arguments, cwd=folder, status=2)


def test_a_terminal_gets_a_progress_bar(folder):
    screen, terminal = pty.openpty()
    command = [*GYOKAN, "check", "--no-cache", "-j1"]
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run(
        command,
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env=environment,
        timeout=120,
    )
    os.close(terminal)
    assert b"Checking" in os.read(screen, 65536)
    os.close(screen)


def test_ctrl_c_is_quiet(folder):
    steps = "".join(f"      - = (x + {n})^2 - {2 * n} x - {n * n}\n" for n in range(200))
    (folder / "derivations/long.yaml").write_text(
        f"title: t\nlet: x > 0\nbody:\n  - derive:\n      - x^2\n{steps}"
    )
    screen, terminal = pty.openpty()
    command = [*GYOKAN, "check", "--no-cache", "-j1"]
    with subprocess.Popen(
        command,
        cwd=folder,
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
    ) as process:
        shown = os.read(screen, 100)  # the bar is up, so the work has begun
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(timeout=60) == 130
    os.write(terminal, b"end")
    while not shown.endswith(b"end"):
        shown += os.read(screen, 65536)
    assert b"Traceback" not in shown
    os.close(terminal)
    os.close(screen)


def test_help_loads_nothing_heavy():
    code = "import sys, gyokan.cli; print(*sorted({'sympy', 'mkdocs', 'yaml', 'z3', 'flint'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
