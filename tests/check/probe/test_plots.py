from fractions import Fraction
from math import e, log

import pytest

from gyokan.check.probe import values_along
from support import claim


def along(formula, *points):
    tree = claim([r"x \in \mathbb{R}"], "0", f"= {formula}").goal.right
    return values_along(tree, "x", [Fraction(point) for point in points])


def test_values_are_floats_and_gaps_are_none():
    assert along(r"\ln x", -1, 0, 1, 2) == [None, None, 0, pytest.approx(log(2))]


def test_an_integral_can_be_plotted():
    assert along(r"\int_0^x e^t \, dt", 0, 1) == [0, pytest.approx(e - 1, rel=1e-5)]


def test_cancellation_is_met_with_more_precision():
    assert along(r"\cosh^2 x - \sinh^2 x", 200) == [pytest.approx(1)]


def test_what_no_float_can_hold_is_a_gap():
    assert along("e^{e^x}", 10) == [None]
