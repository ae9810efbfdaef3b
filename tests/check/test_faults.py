"""Whatever goes wrong round the checker, it gives no wrong verdict and goes on with other files."""

import json
import multiprocessing
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gyokan.check.checker import Checker
from gyokan.check.questions import Question
from gyokan.check.store import Store, cache_folder
from gyokan.check.workers import Workers
from running import GYOKAN
from support import page_text, verdicts

RIGHT = page_text(["x > 0"], r"\ln x^2", r"= 2 \ln x")
WRONG = page_text(["x > 0"], r"\ln x^2", r"= 3 \ln x")


@pytest.fixture
def pages(tmp_path, monkeypatch):
    monkeypatch.setenv("GYOKAN_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "pages"
    folder.mkdir()
    (folder / "a.yaml").write_text(RIGHT)
    (folder / "b.yaml").write_text(WRONG)
    return folder


def run(folder, jobs=0):
    with Checker(jobs) as checker:
        results = checker.check([folder])
    return [outcome.verdict.value for _, outcome in results.steps]


def test_a_second_run_reads_and_judges_nothing(pages, monkeypatch):
    first = run(pages)
    monkeypatch.setattr(Workers, "submit", None)
    assert run(pages) == first == ["proved", "refuted"]


def test_a_tampered_or_ruined_cache_changes_no_verdict(pages):
    run(pages)
    (file,) = cache_folder().glob("verdicts-*")
    with sqlite3.connect(file) as database:
        rows = database.execute("SELECT key, value, checksum FROM entry").fetchall()
        for (key, *_), (_, *others) in zip(rows, [*rows[1:], rows[0]], strict=True):
            database.execute("REPLACE INTO entry VALUES (?, ?, ?)", (key, *others))
    assert len(rows) == 4
    assert run(pages) == ["proved", "refuted"]
    file.write_bytes(b"not a database" * 100)
    assert run(pages) == run(pages) == ["proved", "refuted"]


def test_a_cache_that_cannot_be_written_is_done_without(pages):
    cache_folder().write_text("a file where the folder should be")
    assert run(pages) == ["proved", "refuted"]


def test_another_version_of_the_checker_has_its_own_cache(pages):
    old = Store("verdicts", "old")
    old.put("key", "value")
    old.close()
    assert (Store("verdicts", "old").get("key"), Store("verdicts", "new").get("key")) == (
        "value",
        None,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(
    ("task", "expected"), [("_answer_each", ["undecided", "refuted"]), ("pose_page", ["refuted"])]
)
def test_a_killed_worker_costs_one_task_and_is_not_remembered(pages, monkeypatch, task, expected):
    submit, doomed = Workers.submit, iter([(signal.raise_signal, signal.SIGKILL)])

    def submit_or_kill(workers, *work, **options):
        return submit(
            workers, *(next(doomed, work) if work[0].__name__ == task else work), **options
        )

    monkeypatch.setattr(Workers, "submit", submit_or_kill)
    with Checker(jobs=1) as checker:
        results = checker.check([pages])
        assert [outcome.verdict for _, outcome in results.steps] == expected
        assert "cut short" in (*results.diagnostics, results.steps[0][1])[0].message
        assert [o.verdict for _, o in checker.check([pages]).steps] == ["proved", "refuted"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_question_that_kills_its_worker_spares_the_rest_of_its_batch():
    questions = [Question(str(n), str, (n,)) for n in range(40)]
    questions[3] = Question("", signal.raise_signal, (signal.SIGKILL,))
    questions[20] = Question("", int, ("no number",))
    with Checker(jobs=1, use_cache=False) as checker:
        answers = checker.ask(questions).answers()
    assert [n for n, answer in enumerate(answers) if answer != str(n)] == [3, 20]
    assert str(answers[20]) == "ValueError"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_worker_killed_while_idle_is_replaced(pages):
    with Checker(jobs=1, use_cache=False) as checker:
        checker.check([pages / "a.yaml"])
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
        assert [found.verdict for _, found in checker.check([pages]).steps] == ["proved", "refuted"]
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform != "linux", reason="needs limits on CPU time and memory")
def test_a_worker_is_held_to_its_time_and_memory():
    endless = "from gyokan.check.workers import *\nrenew_allowance(0.01)\nwhile True: pass"
    with closing(Workers(jobs=1)) as workers:
        assert "stopped" in str(workers.submit(exec, endless).exception())
        assert str(workers.submit(bytearray, 2 << 30).exception()) == "MemoryError"
        assert workers.submit(abs, -1).result() == 1


def test_a_locked_cache_is_waited_for_only_once(pages, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, **_: connect(file, timeout=0))
    store = Store("verdicts", "locked")
    with closing(connect(cache_folder() / "verdicts-locked.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        for key in ("lost", "kept"):
            store.put(key, "value")
            store.flush()
        assert store.get("kept") == "value"


def test_an_edit_during_a_run_does_not_part_a_page_from_its_verdicts(pages):
    with Checker(jobs=0) as checker:
        results = checker.check([pages / "a.yaml"])
    (pages / "a.yaml").write_text(WRONG)
    assert run(pages) == ["refuted", "refuted"]
    assert results.last.document.steps[0].key == results.steps[0][0].key


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("9^{9^{9^{9}}}", "= 1"),
        ("(10^{12})!", "= 1"),
        (r"\sum_{k=1}^{10^{15}} \sin(k^2)", "= 1"),
        ("(a + b + 1)^{100000}", "= a"),
        (r"\Gamma(a + 10^{9})", r"= \Gamma(a)"),
        (r"\binom{10^{30}}{10^{20}}", "= 1"),
        (r"\operatorname{tr}(\mathbf{I}_{10^{9}})", "= 1"),
    ],
)
def test_a_runaway_step_ends_without_passing(first, second):
    assert verdicts(page_text(["a, b > 0"], first, second))[0] not in ("proved", "tested")


def test_one_file_cannot_flood_the_report():
    assert verdicts(page_text(["a > 0"], "a", *["= a +"] * 300)) == ["syntax"] * 100


def test_the_report_does_not_depend_on_workers_or_hash_seed(pages):
    (pages / "c.yaml").write_text(
        page_text(
            [r"N \in \mathbb{N}", r"x_n, y_n > 0 \quad (n = 1, \dots, N)"],
            r"\sum_n x_n y_n",
            r"= \sum_n x_n \sum_n y_n",
            r"\ge 0",
        )
    )

    def report(jobs):
        command = [*GYOKAN, "check", str(pages), "--no-cache", "--format", "json", "--jobs", jobs]
        run = subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": jobs}, capture_output=True, check=False
        )
        return json.loads(run.stdout)

    assert report("1") == report("2")
