"""The numerical judge: it looks for an admitted point at which a claim fails.

Values are exact rationals where possible and balls otherwise, so a comparison needs no
tolerance. Two things go beyond what a ball proves, and a refutation that rests on either is
first confirmed at a much higher precision: that a very narrow ball around zero is zero, and
the error estimates of quadrature, series and limits.

Each package uses only those after it: `search` chooses trials, `sampling` makes an admitted point
of each, `evaluation` gives a tree its value there, and `arithmetic` does the numbers.
"""

from collections.abc import Sequence
from fractions import Fraction

from gyokan.check.claim import Claim, Effort, Probed
from gyokan.check.probe.arithmetic.meter import Precision, TooCostly, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import ball, exact
from gyokan.check.probe.evaluation.table import new_scope
from gyokan.check.probe.search.describing import describe
from gyokan.check.probe.search.relevance import relevant_part, separate_parts
from gyokan.check.probe.search.runner import Refuted, Runner
from gyokan.check.probe.search.screen import screen
from gyokan.check.probe.search.shrinking import shrunk
from gyokan.check.probe.search.thorough import search_thoroughly
from gyokan.check.probe.search.witness import has_witness
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.tree import Expr

__all__ = ["has_admitted_point", "probe", "values_along"]

_PLOT_WORK = 100_000


def probe(claim: Claim, effort: Effort) -> Probed:
    runner = Runner(relevant_part(claim))
    try:
        if effort is Effort.SCREEN:
            screen(runner)
            return Probed(points=runner.points, note="only a few points were tried")
        doubt = search_thoroughly(runner)
    except Refuted as refuted:
        return Probed(describe(shrunk(runner.examiner, refuted.reading)), runner.points)
    return Probed(points=runner.points, convincing=not doubt, note=doubt)


def has_admitted_point(declarations: Sequence[Declaration], conditions: Sequence[Expr]) -> bool:
    """Whether a point was found that meets the conditions. False does not show there is none."""
    whole = Claim(tuple(declarations), tuple(conditions), t.TRUE)
    return all(map(has_witness, separate_parts(whole)))


def values_along(expr: Expr, variable_name: str, points: Sequence[Fraction]) -> list[float | None]:
    """For a plot: None where the value is undefined, too large, or could not be computed."""
    return [_plotted(expr, variable_name, point) for point in points]


def _plotted(expr: Expr, variable_name: str, point: Fraction) -> float | None:
    for bits in (80, 1200):
        with meter.measuring(Precision(bits, 20), _PLOT_WORK):
            try:
                value = ball(new_scope({variable_name: exact(point)}).paid_value(expr))
            except (Undefined, TooCostly):
                return None
            except Unclear:
                continue
            if value.rad() < (abs(value) + 1e-9) * 1e-4:
                return float(value) if abs(value) < 1e300 else None
    return None
