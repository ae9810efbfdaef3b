"""`prove` as its callers see it: kinds of goal, lemmas, methods, effort and repeatability."""

import gc
import os
import subprocess
import sys
import weakref
from dataclasses import replace
from pathlib import Path

import pytest
import z3

from gyokan.check.prove import prove, smt
from gyokan.check.prove.methods import METHODS
from gyokan.notation import tree as t
from support import claim

MATRICES = [
    r"D, M \in \mathbb{N}",
    r"A \in \mathbb{S}_{++}^{D}",
    r"C \in \mathbb{S}_{++}^{M}",
    r"B \in \mathbb{R}^{M \times D}",
    r"S \in \mathbb{S}^{D}",
    r"x \in \mathbb{R}^{D}",
    r"c \in \mathbb{R}",
]


def about(lets, quality, text):
    """The claim that an expression has a quality, with no allowance."""
    given = claim(lets, text, f"= {text}")
    kept = [c for c in given.conditions if not (isinstance(c, t.Relation) and c.operator == "!=")]
    return replace(given, conditions=tuple(kept), goal=t.Is(quality, given.goal.left))


@pytest.mark.parametrize(
    ("quality", "text", "holds"),
    [
        ("definite", "A + B^T C B", True),
        ("definite", "(A^{-1} + x x^T)^{-1}", True),
        ("definite", "A + S S", True),
        ("definite", r"\begin{pmatrix} A + B^T C B & -B^T C \\ -C B & C \end{pmatrix}", True),
        ("definite", "A - A B^T (C + B A B^T)^{-1} B A", True),
        ("definite", "B^T C B", False),
        ("definite", "A + S", False),
        ("definite", "c A", False),
        ("definite", "A A + A S", False),
        ("symmetric", "B^T C B + S", True),
        ("symmetric", "A S", False),
        ("integer", "D M - 1", True),
        ("integer", r"\frac{D}{2}", False),
        ("defined", r"\ln \det(A + x x^T)", True),
        ("defined", "S^{-1}", False),
    ],
)
def test_qualities(quality, text, holds):
    assert (prove(about(MATRICES, quality, text)) is not None) == holds


def test_a_lemma_is_used_but_not_under_a_derivative():
    lets = [r"x, y \in \mathbb{R}"]
    lemma = claim(lets, "y", "= x^2").goal
    assert prove(replace(claim(lets, "x y", "= x^3"), lemmas=(lemma,)))
    assert not prove(claim(lets, "x y", "= x^3"))
    assert not prove(
        replace(claim(lets, r"\frac{\partial y}{\partial x}", "= 2x"), lemmas=(lemma,))
    )


def test_a_condition_that_holds_is_defined():
    assert prove(claim([r"x, y \in \mathbb{R}", r"y = \ln x"], "|x|", "= x"))


def test_a_contradiction_is_no_proof():
    assert prove(claim(["x > 0", "x < 0"], "x", "= 1")) is None


@pytest.mark.parametrize(
    ("lets", "lines", "methods"),
    [
        ([r"x \in \mathbb{R}"], ["(x+1)^2", "= x^2 + 2x + 1"], ("algebra",)),
        (["x, y > 0"], [r"\ln(xy)", r"= \ln x + \ln y"], ("logarithms",)),
        ([r"x \in \{0, 1\}"], ["x^2", "= x"], ("substitution", "cases")),
    ],
)
def test_methods(lets, lines, methods):
    assert prove(claim(lets, *lines)).methods == methods
    assert set(methods) <= set(METHODS)


@pytest.mark.parametrize(
    "text",
    [
        "(a + b + c + d + 1)^{150}",
        "10^{10^{9}}",
        "(10^{7})!",
        r"\sum_{k=1}^{10^{9}} \frac{a}{k}",
        r"\sin(10^{6} a)",
        r"\frac{\partial^{8}}{\partial a^{8}} \tanh(\exp(a \sin a))",
        r"\frac{1}{a^{5000} + 1}",
    ],
)
def test_what_is_too_large_is_left_alone(text):
    assert prove(claim([r"a, b, c, d > 0"], text, "= b")) is None


def test_a_steep_question_to_z3_gets_little_effort(monkeypatch):
    """With the usual limit, z3 works on one of these for a minute."""
    limits, ask = set(), smt._is_unsatisfiable

    def recorded(context, text, limit):
        limits.add(limit)
        return ask(context, text, limit)

    monkeypatch.setattr(smt, "_is_unsatisfiable", recorded)
    prove(claim([r"a \in \mathbb{R}"], r"\lim_{n \to \infty} (e^{1-a^2/2} a^2/2)^n", "= 0"))
    assert limits == {smt._STEEP_RESOURCE_LIMIT, smt._RESOURCE_LIMIT}


def test_z3_is_freed_without_the_collector_of_cycles(monkeypatch):
    made, start = [], z3.Context.__init__

    def recorded(context):
        made.append(weakref.ref(context))
        start(context)

    given = claim(["a, b > 0"], r"\sqrt{ab} + \ln a", r"\le \frac{a+b}{2} + a")
    monkeypatch.setattr(z3.Context, "__init__", recorded)
    gc.disable()
    try:
        assert prove(given)
        assert made
        assert not any(context() for context in made)
    finally:
        gc.enable()


def test_the_work_done_depends_neither_on_the_hash_seed_nor_on_earlier_claims():
    script = """
import sys
from step_files import STEPS
from support import claim
from gyokan.check.prove.search import _Search
for step in STEPS[::25][:: int(sys.argv[1])]:
    search = _Search(20_000)
    methods = search.directly(claim(step.values[0], *step.values[1]))
    print(step.id, methods and sorted(methods), search.effort)
"""
    tests = str(Path(__file__).parents[2])
    forwards, backwards = (
        subprocess.run(
            [sys.executable, "-c", script, way],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": tests},
            capture_output=True,
            text=True,
            check=True,
        ).stdout.splitlines()
        for seed, way in (("1", "1"), ("2", "-1"))
    )
    assert forwards == backwards[::-1] != []
