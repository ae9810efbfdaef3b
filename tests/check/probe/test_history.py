"""A worker judges one claim after another. None may leave behind anything that the next feels."""

import gc
import pickle
import subprocess
import sys

import pytest
from flint import ctx

from gyokan.check.claim import Effort
from gyokan.check.probe import has_admitted_point, probe
from gyokan.check.probe.sampling import admission
from support import claim

ROOT = [r"x, y \in \mathbb{R}", "e^x + x = y^2 + 3"]
DENSITY = [r"x, y \in \mathbb{R}", r"p(x) \text{ density}", r"\int x p(x) \, dx = y"]
DICE = [r"X, Y \colon \Omega \to \mathbb{R}", r"X \perp Y", r"\mathbb{E}[X] = 0"]
LAW = [r"x \in \{0, 1\}", "0 < m < 1", "X \\sim B(m)", "define: B(x | m) = m^x (1 - m)^{1 - x}"]
STEPS = [
    (ROOT, "e^x", "= y^2 + 3 - x"),
    (ROOT, "e^x", "= y^2 + 3 + x"),
    (ROOT, "x", "> 0"),
    (ROOT, "e^x + x", {"math": r"\propto y^2 + 4", "in": "x, y"}),
    (DENSITY, r"\int (x - y) p(x) \, dx", "= 0"),
    (DENSITY, "p(y)", "= p(0)"),
    (DICE, r"\mathbb{E}[X Y]", "= 0"),
    (DICE, r"\mathbb{E}[X Y^2 + Y]", "= 0"),
    (LAW, r"\mathbb{E}[X^2]", "= m"),
    (LAW, r"\mathbb{E}[X^2]", "= m^2"),
]

# Each claim is probed in a fork of a process that has probed nothing.
ALONE = """
import os, pickle, sys
from gyokan.check.claim import Effort
from gyokan.check.probe import probe
for each in pickle.load(sys.stdin.buffer):
    if not os.fork():
        print(probe(each, Effort.SCREEN), flush=True)
        os._exit(0)
    os.wait()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_an_answer_is_the_one_that_a_new_process_gives(monkeypatch):
    claims = [claim(*step) for step in STEPS]
    alone = subprocess.run(
        [sys.executable, "-c", ALONE], input=pickle.dumps(claims), capture_output=True, check=True
    )
    expected = alone.stdout.decode().splitlines()
    assert [str(probe(each, Effort.SCREEN)) for each in claims] == expected
    thorough = probe(claims[0], Effort.THOROUGH)
    monkeypatch.setattr(ctx, "prec", 7)
    for each in reversed(claims):
        assert has_admitted_point(each.declarations, each.conditions)
        assert str(probe(each, Effort.SCREEN)) == expected.pop()
    assert probe(claims[0], Effort.THOROUGH) == thorough


def test_steps_with_the_same_conditions_share_their_points(monkeypatch):
    lets = [r"u, v \in \mathbb{R}", "e^u + u = v^2 + 7"]
    first = probe(claim(lets, "e^u", "= v^2 + 7 - u"), Effort.SCREEN)
    monkeypatch.delattr(admission, "Settling")
    assert probe(claim(lets, "e^u - 7", "= v^2 - u"), Effort.SCREEN) == first


def test_memory_does_not_grow_with_the_number_of_steps():
    def pickled(number):
        lets = [r"x, y \in \mathbb{R}", f"x^3 + y^3 = {number}"]
        return pickle.dumps(claim(lets, "x^3 + 1", f"= {number} - y^3 + 1"))

    def blocks_after(claims):
        assert all(probe(pickle.loads(each), Effort.SCREEN).points for each in claims)
        gc.collect()
        return sys.getallocatedblocks()

    claims = list(map(pickled, range(3, 400)))
    start, filled = blocks_after([]), blocks_after(claims[:200])
    assert blocks_after(claims[200:]) - filled < max(filled - start, 20_000) // 10
