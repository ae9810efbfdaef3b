"""From a trial to an admitted point: draw it, settle it, and keep it for the next claim.

The steps of a chain, and the wrong variants of a step, mostly have the same conditions, and
meeting those may cost more than the goal does. A point that is found again is charged to the meter
as if it were new, so no answer depends on what was probed before.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from flint import fmpq

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import Precision, TooCostly, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.evaluation.outcomes import DICE
from gyokan.check.probe.evaluation.scope import Member
from gyokan.check.probe.evaluation.structure import is_conditional
from gyokan.check.probe.sampling.drawing import Drawing
from gyokan.check.probe.sampling.points import Point
from gyokan.check.probe.sampling.settling import Settling, Target
from gyokan.check.probe.sampling.styles import Draft, Key, Style

_MOST_KEPT = 400
_MOST_NUMBERS_KEPT = 200
_LEAST_WORK_KEPT = 100


@dataclass(frozen=True)
class Trial:
    """All that is needed to draw the same point again.

    `numbers` are kept where they fit, and `others` likewise for the second point of a proportion.
    `variety` says which of several roots to take.
    """

    style: Style
    seed: int
    variety: int = 0
    targets: tuple[Target, ...] = ()
    numbers: dict[Key, Scalar] = field(default_factory=dict)
    others: dict[Key, Scalar] = field(default_factory=dict)


class _Attempt(NamedTuple):
    """What came of a trial, and all that it did to the meter."""

    point: Point | None
    numbers: dict[Key, Scalar]
    failure: type[Exception] | None
    left: int
    tied: bool
    estimated: bool
    spread: int


_kept: dict[Hashable, _Attempt] = {}  # the oldest first
_drawing = lru_cache(maxsize=64)(Drawing)


def drawing_for(claim: Claim) -> Drawing:
    has_chance = any(each.kind == "random" for each in claim.declarations)
    conditional = has_chance and any(map(is_conditional, (claim.goal, *claim.conditions)))
    return _drawing(claim.declarations, claim.conditions, conditional)


def admit(
    drawing: Drawing, trial: Trial, precision: Precision
) -> tuple[Point | None, dict[Key, Scalar]]:
    """The point, if one is found, and the numbers that draw it again. The meter must be fresh."""
    work = meter.left
    drawn = trial.style, trial.seed, trial.variety, trial.targets, str(trial.numbers)
    key = drawing, drawn, precision, work, meter.watching
    is_exact = all(type(number) is fmpq for number in trial.numbers.values())
    attempt = _kept.pop(key, None) if is_exact else None
    attempt = attempt or _attempt(drawing, trial)
    is_worth_it = work - attempt.left >= _LEAST_WORK_KEPT
    if is_exact and is_worth_it and len(attempt.numbers) <= _MOST_NUMBERS_KEPT:
        _kept[key] = attempt
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    point, numbers, failure, meter.left, meter.tied, meter.estimated, meter.spread = attempt
    if failure:
        raise failure
    return point and point.copy(), numbers


def _attempt(drawing: Drawing, trial: Trial) -> _Attempt:
    draft = Draft(trial.style, trial.seed, trial.numbers)
    point, failure = None, None
    try:
        drawn = drawing.draw(draft, [each.statement for each in trial.targets if not each.ranges])
        movable = frozenset(drawing.kinds) - drawing.counts | {DICE}
        settling = Settling(drawn, movable, trial.seed, trial.variety)
        point = drawn if settling.settle(drawing.conditions, trial.targets) else None
    except Undefined:
        pass
    except (Unclear, TooCostly) as error:
        failure = type(error)
    marks = meter.left, meter.tied, meter.estimated, meter.spread
    return _Attempt(point, draft.used, failure, *marks)


def admit_beside(
    drawing: Drawing, trial: Trial, first: Point, names: Sequence[str]
) -> tuple[Point | None, dict[Key, Scalar]]:
    """A point that differs from `first` in the named symbols only, and the numbers of those."""
    shared = {key: x for key, x in trial.numbers.items() if key[0] not in names}
    draft = Draft(trial.style, trial.seed + 1, shared | trial.others)
    tied, spread = meter.tied, meter.spread
    try:
        second = drawing.draw(draft)
        settling = Settling(second, frozenset(names) - drawing.counts, trial.seed, trial.variety)
        is_met = _copy_others(first, second, names) and settling.settle(drawing.conditions, ())
    except Undefined:
        is_met = False
    meter.tied |= tied  # settling forgets what the first point rested on
    meter.note_spread(spread)
    others = {key: x for key, x in draft.used.items() if key[0] in names}
    is_new = is_met and not (others and _spelt(second) == _spelt(first))
    return second if is_new else None, others


def _spelt(point: Point) -> list[str]:
    return [str(block.numbers) for block in point.blocks.values()]


def _copy_others(first: Point, second: Point, names: Sequence[str]) -> bool:
    """Give the second point what the solver made of the first. False if their sizes differ."""

    def sizes(point: Point) -> dict[Member, int]:
        return {m: len(block.numbers) for m, block in point.blocks.items() if m[0] not in names}

    if sizes(first) != sizes(second):
        return False
    for member in sizes(first):
        second.add(replace(first.blocks[member]))
    second.scope.memory.clear()
    return True
