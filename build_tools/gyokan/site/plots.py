"""A `plot` block as coordinates for an SVG, from the definitions that were checked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gyokan.check.curves import curves_of, is_interval
from gyokan.check.document import Figure
from gyokan.check.questions import Ask
from gyokan.diagnostics import Diagnostic, InputError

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


def draw(figure: Figure, ask: Ask) -> Drawing:
    curves = curves_of(figure, ask)
    x = Axis(curves.points[0], curves.points[-1])
    y = _given_range(figure) or _fitted_range(curves.values)
    return Drawing(x, y, [_path(x, y, curves.points, values) for values in curves.values])


def _given_range(figure: Figure) -> Axis | None:
    if (text := figure.source.y) is None:
        return None
    try:
        low, high = map(float, text.value.strip("[]()").split(","))
    except ValueError:
        low = high = 0
    if not is_interval(low, high):
        message = "`y` is two numbers, the lower one first"
        raise InputError(Diagnostic("plot", text.location, message, "write `y: 0, 3`"))
    return Axis(low, high)


def _fitted_range(curves: Sequence[list[float | None]]) -> Axis:
    """From zero to the furthest value, unless that is a pole."""
    low = high = 0.0
    for curve in curves:
        values = sorted(value for value in curve if value is not None and abs(value) < 1e99)
        if not values:
            continue
        tail = len(values) // 50
        reach = _POLE * max(abs(values[tail]), abs(values[-1 - tail]))
        low, high = min(low, max(values[0], -reach)), max(high, min(values[-1], reach))
    return Axis(low * _HEADROOM, high * _HEADROOM) if is_interval(low, high) else Axis(-1, 1)


def _path(x: Axis, y: Axis, points: Sequence[float], values: list[float | None]) -> str:
    """The pen lifts where the curve has no value, and where it leaps across the picture."""
    commands, previous = [], None
    for point, value in zip(points, values, strict=True):
        height = None if value is None else y.percent(value)
        if height is not None:
            joined = previous is not None and abs(height - previous) < 100
            commands.append(f"{'L' if joined else 'M'}{x.percent(point):g} {100 - height:.2f}")
        previous = height
    return "".join(commands)
