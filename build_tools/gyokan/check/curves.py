"""The values of a figure's curves, which a worker computes with the probe's own arithmetic."""

from dataclasses import dataclass
from fractions import Fraction

from gyokan.check.document import Figure
from gyokan.check.questions import Ask, Question
from gyokan.check.store import from_json, to_json
from gyokan.check.workers import LIMITS
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.notation.tree import Expr

_SAMPLES = 241


@dataclass(frozen=True)
class Curves:
    """`values` has a list for each curve, with None at a point where it has no value."""

    points: tuple[float, ...] = ()
    values: tuple[list[float | None], ...] = ()


def curves_of(figure: Figure, ask: Ask) -> Curves:
    """An `InputError` if there is nothing to draw."""
    source, trees = figure.source, [tree for _, tree in figure.curves]
    arguments = figure.variable, figure.lower, figure.upper, trees
    (answer,) = ask([Question(repr(arguments), _sampled, arguments)]).answers()
    if not isinstance(answer, str):
        message = f"the drawing of this plot was cut short ({answer}); a plot may take {LIMITS}"
        raise InputError(Diagnostic("limit", source.plot[0].location, message, "plot less"))
    curves = from_json(answer, Curves)
    if not curves.points:
        message = "a plot needs an interval with finite ends, the lower one first"
        raise InputError(Diagnostic("plot", source.over.location, message, r"write `0 < \mu < 1`"))
    for text, values in zip(source.plot, curves.values, strict=True):
        if all(value is None for value in values):
            message = "this curve has no value that could be computed anywhere in the interval"
            remedy = "check `over`, or plot a closed form"
            raise InputError(Diagnostic("plot", text.location, message, remedy))
    return curves


def is_interval(low: float, high: float) -> bool:
    return max(abs(low), abs(high), 1e-100) * 1e-9 < high - low < 1e100


def _sampled(variable: str, lower: Expr, upper: Expr, trees: list[Expr]) -> str:
    from gyokan.check.probe import values_along  # only a worker pays for this import

    low, high = (values_along(end, variable, [Fraction()])[0] for end in (lower, upper))
    if low is None or high is None or not is_interval(low, high):
        return to_json(Curves())
    start, width = Fraction(low), Fraction(high - low)
    points = [start + width * index / (_SAMPLES - 1) for index in range(_SAMPLES)]
    values = tuple(values_along(tree, variable, points) for tree in trees)
    return to_json(Curves(tuple(map(float, points)), values))
