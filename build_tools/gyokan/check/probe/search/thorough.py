"""The thorough search, phase by phase, and what it takes to be convincing."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import combinations

from flint import fmpq

from gyokan.check.probe.arithmetic.meter import QUICK, Precision
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO, Scalar, exact
from gyokan.check.probe.evaluation.structure import holds_infinity
from gyokan.check.probe.sampling.styles import (
    BROAD,
    EXTREME,
    GENERIC,
    LEVEL,
    PEAKED,
    POSITIVE,
    SIMPLE,
    SMALL_SIZES,
    UNUSUAL,
    Key,
    Style,
    scalar_key,
)
from gyokan.check.probe.search import edges
from gyokan.check.probe.search.coincidences import coincidences
from gyokan.check.probe.search.edges import Targets
from gyokan.check.probe.search.pressing import press
from gyokan.check.probe.search.reach import SWEPT, out_of_reach
from gyokan.check.probe.search.runner import Runner
from gyokan.check.probe.search.special_matrices import special_matrices
from gyokan.check.probe.search.trials import Result
from gyokan.notation import tree as t

_CAREFUL = Precision(256, 72)
_DEEP_BITS = 2048
_ROUGH_ACCURACY = 30

_GENERIC_WORK = 2_000_000
_PHASE_WORK = 150_000
_GENERIC_POINTS = 10
_MOST_PLAIN_POINTS = 40
_MOST_COINCIDENCES = 16
_FAR_DIGITS = (20, 300, 1000)

_LARGE_COUNTS = (5, 6, 7, 9, 12, 17, 32, 101, 1000, 20_001, 10**6 + 1, 10**15)
_FAR_APART = EXTREME, PEAKED, EXTREME.sized(1)
_VARIED = (
    SIMPLE,
    BROAD,
    SIMPLE.sized(1),
    SIMPLE,
    LEVEL,
    POSITIVE.sized(1, 2, 3),
    SIMPLE.sized(2),
)
# With few numbers to choose from, functions come out even or odd, equal or opposite.
_UNUSUAL = (
    UNUSUAL.sized(1),
    replace(UNUSUAL, pool=(ONE,)),
    UNUSUAL,
    replace(UNUSUAL, pool=(ZERO, ONE, -ONE)).sized(1),
)
_COSTLY = "the two sides cost too much to compute"
_IMPRECISE = "the two sides could not be computed precisely enough"


def search_thoroughly(runner: Runner) -> str:
    """Why the search is not convincing, or nothing if it is."""
    if not runner.claim.declarations:
        return _without_symbols(runner) or out_of_reach(runner)
    suppositions = edges.suppositions(runner.claim.goal)
    runner.allow(2 * _PHASE_WORK, _PHASE_WORK)
    for targets in suppositions:
        runner.aim(targets, (GENERIC, SIMPLE, *SMALL_SIZES), 2, 5)
    # Where either side of an equivalence has its generic points, the other needs only its edges.
    runner.doubt = min((_generic(runner, targets) for targets in suppositions), key=len)
    runner.precision = QUICK if runner.numerical else _CAREFUL
    with runner.insisting():
        doubts = [_varied(runner, targets) for targets in suppositions]
    if suppositions != [()]:  # and points where neither side of the arrow is aimed at
        runner.allow(_PHASE_WORK, _PHASE_WORK // 4)
        runner.aim((), (GENERIC, *_VARIED), 16, 24)
    with runner.insisting():
        _at_plain_values(runner, suppositions)
        _at_edges(runner, suppositions)
    # Beside an irrational point, a finite limit is lost in the point's own radius.
    with runner.insisting(if_irrational=holds_infinity(runner.claim.goal)):
        _at_coincidences(runner, suppositions)
    _with_unusual_stand_ins(runner, suppositions)
    _at_special_matrices(runner)
    _near_literals(runner, suppositions)
    _one_by_one(runner, suppositions)
    _large(runner, suppositions)
    doubts.append(press(runner, _PHASE_WORK))
    return runner.doubt or next(filter(None, doubts), "") or out_of_reach(runner)


def _without_symbols(runner: Runner) -> str:
    """With nothing to vary, precision is all the evidence there is."""
    trial, sharp = runner.trial(GENERIC, (), 0), False
    for accuracy in (_ROUGH_ACCURACY, 90, 270, 1600):
        # The last is for estimates only: plain arithmetic has had 10,000 bits by then.
        if accuracy > 270 and not (sharp and runner.numerical):
            break
        runner.allow(4 * _GENERIC_WORK, _PHASE_WORK * 2 if sharp else 2 * _GENERIC_WORK)
        precision = Precision.for_accuracy(accuracy)
        if sharp and not runner.numerical:
            precision = Precision(40 * accuracy, accuracy)
        reading = runner.run(trial, precision, sharply=True)
        sharp |= reading.result is Result.HOLDS and reading.sharp
    runner.points = min(runner.points, 1)
    return "" if sharp else _IMPRECISE


def _generic(runner: Runner, targets: Targets) -> str:
    """Points with nothing special about them, each examined for hidden terms."""
    among = GENERIC, GENERIC, POSITIVE, GENERIC.sized(1, 2, 3), GENERIC.sized(2, 3)
    doubt = _examine(runner, targets, among, _GENERIC_POINTS, _GENERIC_WORK // 10)
    if doubt == _IMPRECISE and runner.numerical:  # perhaps only for want of work to sharpen with
        return _examine(runner, targets, among, 6, _GENERIC_WORK // 3)
    if doubt != _COSTLY:
        return doubt
    # What is out of reach in general may be shown in two parts: at size 1, and for easy densities.
    if doubt := _examine(runner, targets, (GENERIC.sized(1),), 4, _GENERIC_WORK // 3):
        return doubt
    with runner.with_normal_densities():
        return _examine(
            runner, targets, (GENERIC.sized(2), POSITIVE.sized(2)), 6, _GENERIC_WORK // 3
        )


def _examine(
    runner: Runner, targets: Targets, among: Sequence[Style], wanted: int, work_each: int
) -> str:
    """Why too few points held sharply, or nothing.

    Half the wanted points will do, and fewer are wanted where they need numerical methods. Those
    start at a careful accuracy and fall back on a rough one; a second attempt starts there.
    """
    runner.allow(_GENERIC_WORK if runner.numerical else 4 * work_each, work_each)
    accuracy, sharp, misses = _CAREFUL.accuracy, 0, Counter[Result]()
    if wanted < _GENERIC_POINTS and runner.numerical:
        accuracy = _ROUGH_ACCURACY
    for variety in range(80):
        wanted = min(wanted, 6) if runner.numerical else wanted
        if (
            sharp >= wanted - 2 * runner.numerical
            or runner.is_spent
            or misses[Result.TOO_COSTLY] > 1 + sharp
        ):
            break
        # Two points at a far higher precision, for a term that no sum shows to be small.
        deep = sharp in (1, 2) and variety < 8 and not runner.numerical
        precision = Precision(_DEEP_BITS, accuracy) if deep else Precision.for_accuracy(accuracy)
        trial = runner.trial(among[variety % len(among)], targets, variety)
        reading = runner.run(trial, precision, sharply=True)
        if reading.result is Result.HOLDS and reading.sharp:
            sharp += 1
        elif reading.result is not Result.NO_POINT:
            if reading.estimated and accuracy > _ROUGH_ACCURACY:
                accuracy = _ROUGH_ACCURACY
            elif not deep:
                misses[reading.result] += 1
    unclear = misses[Result.UNCLEAR] + misses[Result.HOLDS]
    if 2 * sharp >= wanted and unclear <= sharp and misses[Result.TOO_COSTLY] <= sharp:
        return ""
    if misses[Result.TOO_COSTLY] > unclear:
        return _COSTLY
    return _IMPRECISE if unclear else "too few points were found that meet the conditions"


def _varied(runner: Runner, targets: Targets) -> str:
    """Simple numbers, repeated ones and the ends of domains; then scales that are far apart."""
    runner.allow(2 * _PHASE_WORK, _PHASE_WORK)
    held = runner.aim(targets, _VARIED, 40, 70)
    if held < 5:
        runner.allow(2 * _PHASE_WORK, 2 * _PHASE_WORK)
        with runner.with_normal_densities():
            held += runner.aim(targets, (SIMPLE.sized(1), SIMPLE, LEVEL.sized(1, 2)), 12, 24)
    runner.allow(_PHASE_WORK, _PHASE_WORK // 4)
    # Numerical methods are trusted only where the scales in a point are not far apart.
    runner.aim(targets, (BROAD, PEAKED) if runner.numerical else _FAR_APART, 36, 50)
    return "" if held else "no edge of the conditions could be computed"


def _scalar_keys(runner: Runner) -> list[Key]:
    return [
        scalar_key(each.name)
        for each in runner.claim.declarations
        if each.kind in ("real", "integer") and not each.ranges
        if each.rows == each.columns == t.ONE
    ]


def _at_plain_values(runner: Runner, suppositions: list[Targets]) -> None:
    """Each scalar at 0, 1 and -1, and each two equal or opposite. These are not left to chance."""
    keys = _scalar_keys(runner)
    plans: list[dict[Key, int]] = [dict.fromkeys(keys, 0)] * (len(keys) > 1)
    plans += [{key: value} for value in (0, 1, -1) for key in keys]
    plans += [{a: 2, b: value} for value in (2, -2) for a, b in combinations(keys, 2)]
    for variety, plan in enumerate(plans[:_MOST_PLAIN_POINTS]):
        for targets in suppositions:
            runner.allow(_PHASE_WORK // 4, _PHASE_WORK // 4)
            numbers: dict[Key, Scalar] = {key: fmpq(value) for key, value in plan.items()}
            runner.run(runner.trial(GENERIC.sized(1, 2), targets, variety, numbers))


def _at_edges(runner: Runner, suppositions: list[Targets]) -> None:
    claim = runner.claim
    places = edges.break_targets(claim) + edges.boundary_targets(claim)
    aims = edges.refuting_targets(claim)
    aims += [(place, *targets) for place in places for targets in suppositions]
    share = min(max(2 * _PHASE_WORK // max(len(aims), 1), 10_000), _PHASE_WORK // 2)
    for targets in aims[:100]:
        runner.allow(share, share)
        if runner.aim(targets, (GENERIC.sized(1), SIMPLE, GENERIC.sized(2, 3)), 3, 3):
            runner.aim(targets, (GENERIC.sized(1, 2), POSITIVE.sized(1, 2)), 4, 4, stride=3)


def _at_coincidences(runner: Runner, suppositions: list[Targets]) -> None:
    among = GENERIC.sized(1, 2), SIMPLE, POSITIVE.sized(2, 3)
    for place in coincidences(runner.claim)[:_MOST_COINCIDENCES]:
        for targets in suppositions:
            runner.allow(_PHASE_WORK // 2, _PHASE_WORK // 2)
            runner.aim((*place, *targets), among, 2, 3, stride=2)


def _with_unusual_stand_ins(runner: Runner, suppositions: list[Targets]) -> None:
    kinds = {each.kind for each in runner.claim.declarations}
    if kinds.isdisjoint(("function", "density")):
        return
    # A function that grows may overflow before it is seen to diverge.
    may_overflow = "function" in kinds and holds_infinity(runner.claim.goal)
    with runner.insisting() if may_overflow else nullcontext():
        for targets in suppositions:
            runner.allow(4 * _PHASE_WORK, _PHASE_WORK)
            runner.aim(targets, _UNUSUAL, 30, 72)


def _at_special_matrices(runner: Runner) -> None:
    """With no targets: to meet one, the solver would only move the matrix off its pattern."""
    runner.allow(2 * _PHASE_WORK, _PHASE_WORK // 8)
    for numbers in special_matrices(runner):
        if not runner.is_spent:
            runner.run(runner.trial(GENERIC.sized(2), (), 0, numbers))


def _one_by_one(runner: Runner, suppositions: list[Targets]) -> None:
    """Each integer through a run of values; each real at the claim's numbers and very far out."""
    keys = _scalar_keys(runner)
    stated = [exact(x) for x in edges.literals(runner.claim)[:6]]
    far = [fmpq(10) ** (digits * way) for digits in _FAR_DIGITS for way in (1, -1)]
    reals = [x for x in stated if fmpq(1, 200) < x < 200] if runner.numerical else stated + far
    for key in keys:
        values = [fmpq(k) for k in range(2, SWEPT + 1)] if key[0] in runner.counts else reals
        runner.allow(_PHASE_WORK // len(keys), _PHASE_WORK // 8)
        for value in (x * side for x in values for side in (1, -1)):
            for targets in () if runner.is_spent else suppositions:
                trial = runner.trial(GENERIC.sized(1, 2), targets, 0, {key: value})
                # So far out, two numbers that differ may agree to any precision within reach.
                if abs(value) not in far or not runner.examiner.read(trial, _CAREFUL).tied:
                    runner.run(trial, _CAREFUL if abs(value) in far else None)


def _near_literals(runner: Runner, suppositions: list[Targets]) -> None:
    """A number in the claim is a likely place for it to change its behaviour."""
    found = [exact(value) for value in edges.literals(runner.claim)[:6]]
    near = [x * k for x in found for k in (1, -1, fmpq(21, 20), fmpq(19, 20), 3)]
    near += [y for x in found for y in (1 / x, -1 / x, x * x + 1)]
    near += [fmpq(8) ** (int(x) * way) for x in found if 20 < x < 5000 for way in (1, -1)]
    if runner.numerical:
        near = [x for x in near if fmpq(1, 200) < abs(x) < 200]
    if near:
        style = replace(SIMPLE, pool=(*near, *GENERIC.pool[:: 400 // len(near) + 1]))
        for targets in suppositions:
            runner.allow(_PHASE_WORK // 2, _PHASE_WORK // 4)
            runner.aim(targets, (style,), 24, 32)


def _large(runner: Runner, suppositions: list[Targets]) -> None:
    """Each integer in turn at growing sizes, and then all of them together."""
    goal, names = runner.claim.goal, runner.counts
    near = {int(x) + k for x in edges.literals(runner.claim)[:8] if x > 3 for k in (0, 1, 2)}
    sizes = sorted(near | {2 * x for x in near} | set(_LARGE_COUNTS))
    groups = [[name] for name in names] + [names] * (len(names) > 1)
    # A bound may give way only far out; an identity that holds at a dozen sizes seldom does.
    bound = isinstance(goal, t.Relation) and goal.operator != "="
    work = _PHASE_WORK * (2 if bound or near else 1) // 2
    for group in groups:
        runner.allow(work // len(groups), work // len(groups))
        for variety, size in enumerate(sizes):
            numbers: dict[Key, Scalar] = {scalar_key(name): fmpq(size) for name in group}
            among = (GENERIC.sized(2), LEVEL.sized(1, 2), LEVEL.sized(1))[: 3 if bound else 1]
            results = [
                runner.run(runner.trial(style, targets, 2 * variety, numbers)).result
                for style in (among if size < 200 else among[-1:])
                for targets in suppositions
            ]
            if Result.TOO_COSTLY in results or (runner.numerical and size > 30):
                break
