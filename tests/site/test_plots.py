import re

import pytest

from gyokan.check.checker import Checker
from gyokan.diagnostics import InputError
from gyokan.site.plots import draw
from support import document


def drawing(curve, over, more=""):
    (figure,) = document(f"body:\n  - plot: ['{curve}']\n    over: {over}\n    {more}").root.blocks
    with Checker(jobs=0, use_cache=False) as checker:
        return draw(figure, checker.ask)


def test_every_point_of_a_path_lies_on_the_curve():
    drawn = drawing("x^2", "-1 < x < 2", "y: 0, 4")
    points = re.findall(r"[ML](\S+) ([^ML]+)", drawn.paths[0])
    assert len(points) > 100
    for across, down in points:
        assert (-1 + 3 * float(across) / 100) ** 2 == pytest.approx(
            4 - 4 * float(down) / 100, abs=0.01
        )
    assert [text for _, text in drawn.y.ticks] == ["0", "1", "2", "3", "4"]


def test_a_pole_neither_flattens_the_curve_nor_is_bridged():
    drawn = drawing(r"\frac{1}{x - 0.001}", "-1 < x < 1")
    assert drawn.y.high < 100
    assert drawn.paths[0].count("M") == 2


@pytest.mark.parametrize(
    "arguments",
    [
        (r"\ln x", "-2 < x < -1"),
        ("x", "0 < x < 1", "y: 3, 1"),
        ("x", "0 < x < 1", "y: 0, inf"),
        ("x", "0 < x < 1", "y: tall"),
    ],
)
def test_what_cannot_be_drawn_is_an_error(arguments):
    with pytest.raises(InputError):
        drawing(*arguments)
