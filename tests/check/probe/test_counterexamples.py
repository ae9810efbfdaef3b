"""A counterexample is small, and says what both sides are."""

import pickle
import subprocess
import sys

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from support import claim

REALS = [r"x, y \in \mathbb{R}"]


def refute(lets, *lines):
    return probe(claim(lets, *lines), Effort.THOROUGH).counterexample


def test_numbers_are_shrunk_to_the_plainest():
    found = refute(REALS, "(x + y)^2", "= x^2 + y^2")
    assert (found.point, found.left, found.right) == ((("x", "1"), ("y", "1")), "4", "2")


def test_a_side_without_a_value_is_called_undefined():
    found = refute(REALS, "x + 3", r"= \frac{x^2 - 9}{x - 3}")
    assert (found.point, found.left, found.right) == ((("x", "3"),), "6", "undefined")


def test_the_least_size_is_found():
    found = refute([r"N \in \mathbb{N}"], r"\sum_{n=1}^{N} \frac{1}{n}", "< 5")
    assert found.point == (("N", "83"),)


def test_matrices_are_shrunk_to_size_two_and_whole_entries():
    found = refute([r"D \in \mathbb{N}", r"A, B \in \mathbb{R}^{D \times D}"], "A B", "= B A")
    point = dict(found.point)
    assert point["D"] == "2"
    assert set(point["A"] + point["B"]) <= set("[], -012")


def test_values_that_print_alike_show_their_difference():
    found = refute([], r"\frac{1}{1 + e^{-500}}", "= 1")
    assert (found.left, found.right) == ("1", "1 (7.1245764e-218 more)")


def test_statements_are_true_or_false():
    found = refute(REALS, "x^2 = 9", r"\implies x = 3")
    assert (found.point, found.left, found.right) == ((("x", "-3"),), "true", "false")


def test_a_factor_is_shown_at_two_points_that_differ_only_in_the_named_symbols():
    found = refute(["x, a > 0"], "a x^2", {"math": r"\propto x", "in": "x"})
    point, other = dict(found.point), dict(found.other_point)
    assert list(other) == ["x"]
    assert point["a"] == "1"
    assert (found.left, found.right) == (point["x"], other["x"])


def test_an_arbitrary_function_is_spelt_out():
    found = refute([r"f \colon \mathbb{R} \to \mathbb{R}", *REALS], "f''(x)", "= 0")
    assert dict(found.point)["f"].startswith("u -> ")
    assert found.left != "0"


def test_symbols_that_do_not_matter_are_left_out():
    assert refute([*REALS, "s > 0"], "2x", "= x").point == (("x", "1"),)


SCRIPT = r"""
import pickle, sys
from gyokan.check.claim import Effort
from gyokan.check.probe import probe
print([probe(each, Effort.THOROUGH) for each in pickle.load(sys.stdin.buffer)], "sympy" in sys.modules)
"""


def test_answers_are_the_same_in_every_process_and_need_no_sympy(monkeypatch):
    lets = [r"X, Y, Z \colon \Omega \to \mathbb{R}", r"X \perp Y", "a, b > 0", "a + b < 1"]
    claims = [claim(lets, r"\mathbb{E}[a X Z]", right) for right in ("= b", r"= a \mathbb{E}[Z X]")]
    expected = f"{[probe(each, Effort.THOROUGH) for each in claims]} False\n"
    for seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        done = subprocess.run(
            [sys.executable, "-c", SCRIPT],
            input=pickle.dumps(claims),
            capture_output=True,
            check=True,
        )
        assert done.stdout.decode() == expected
