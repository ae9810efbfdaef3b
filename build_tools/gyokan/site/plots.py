"""A `plot` block as coordinates for an SVG, from the definitions that were checked."""

import math
from dataclasses import dataclass
from fractions import Fraction

from gyokan.check.document import Figure
from gyokan.diagnostics import Diagnostic, InputError

SAMPLES = 241
_HEADROOM = 1.06
_POLE = 3  # values this many times beyond the bulk of the curves run off the picture


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def percent(self, value: float) -> float:
        """Kept near the picture, since a curve may run far outside it."""
        return round(max(-100, min(200, 100 * (value - self.low) / (self.high - self.low))), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """Four to eight round values, each with its place."""
        rough = (self.high - self.low) / 7
        unit = 10 ** math.floor(math.log10(rough))
        step = next(size * unit for size in (1, 2, 5, 10) if size * unit >= rough)
        counts = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [(self.percent(n * step), f"{n * step:.6g}".replace("-", "−")) for n in counts]


@dataclass(frozen=True)
class Drawing:
    """Each path is in a box of 100 by 100."""

    x: Axis
    y: Axis
    paths: list[str]


def draw(figure: Figure) -> Drawing:
    from gyokan.check.probe import values_along

    source = figure.source
    ends = figure.lower, figure.upper
    low, high = (values_along(end, figure.variable, [Fraction()])[0] for end in ends)
    if low is None or high is None or not _is_interval(low, high):
        message = "a plot needs an interval with finite ends, the lower one first"
        raise InputError(Diagnostic("plot", source.over.location, message, r"write `0 < \mu < 1`"))
    start, width = Fraction(low), Fraction(high - low)
    points = [start + width * index / (SAMPLES - 1) for index in range(SAMPLES)]
    curves = [
        [v if v is not None and math.isfinite(v) else None for v in values]
        for values in (values_along(tree, figure.variable, points) for _, tree in figure.curves)
    ]
    for text, values in zip(source.plot, curves, strict=False):
        if all(value is None for value in values):
            message = "this curve has no value anywhere in the interval"
            raise InputError(Diagnostic("plot", text.location, message, "check `over`"))
    x, y = Axis(low, high), _given_range(figure) or _fitted_range(curves)
    return Drawing(x, y, [_path(x, y, points, values) for values in curves])


def _is_interval(low: float, high: float) -> bool:
    return max(abs(low), abs(high), 1e-100) * 1e-9 < high - low < 1e100


def _given_range(figure: Figure) -> Axis | None:
    if (text := figure.source.y) is None:
        return None
    try:
        low, high = map(float, text.value.strip("[]()").split(","))
    except ValueError:
        low = high = 0
    if not _is_interval(low, high):
        message = "`y` is two numbers, the lower one first"
        raise InputError(Diagnostic("plot", text.location, message, "write `y: 0, 3`"))
    return Axis(low, high)


def _fitted_range(curves: list[list[float | None]]) -> Axis:
    """From zero to the furthest value, unless that is a pole."""
    low = high = 0.0
    for curve in curves:
        values = sorted(value for value in curve if value is not None and abs(value) < 1e99)
        if not values:
            continue
        tail = len(values) // 50
        reach = _POLE * max(abs(values[tail]), abs(values[-1 - tail]))
        low, high = min(low, max(values[0], -reach)), max(high, min(values[-1], reach))
    return Axis(low * _HEADROOM, high * _HEADROOM) if _is_interval(low, high) else Axis(-1, 1)


def _path(x: Axis, y: Axis, points: list[Fraction], values: list[float | None]) -> str:
    """The pen lifts where the curve has no value, and where it leaps across the picture."""
    commands, previous = [], None
    for point, value in zip(points, values, strict=True):
        height = None if value is None else y.percent(value)
        if height is not None:
            joined = previous is not None and abs(height - previous) < 100
            commands.append(
                f"{'L' if joined else 'M'}{x.percent(float(point)):g} {100 - height:.2f}"
            )
        previous = height
    return "".join(commands)
