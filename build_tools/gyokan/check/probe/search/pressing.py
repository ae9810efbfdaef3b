"""Local search for a violation of an inequality, and a look at where its margin is heading."""

from dataclasses import replace
from random import Random

from flint import fmpq

from gyokan.check.probe.arithmetic.matrices import Matrix
from gyokan.check.probe.arithmetic.scalars import Scalar, ball, certain_sign, exact, fraction
from gyokan.check.probe.sampling.styles import BROAD, GENERIC, LEVEL, PEAKED, POSITIVE, scalar_key
from gyokan.check.probe.search.runner import Runner
from gyokan.check.probe.search.trials import Reading, Result
from gyokan.notation import tree as t

_STARTS = (
    POSITIVE.sized(2),
    GENERIC.sized(2),
    POSITIVE.sized(3),
    BROAD,
    PEAKED,
    GENERIC.sized(1),
    GENERIC.sized(4, 2),
)
_MOVES = 80
_FAR_SIZES = (256, 1000, 5000, 20_001, 150_000)
_FAR_WORK = 4_000_000
_GROWING_SIZES = (4, 16, 64)


def _margin(reading: Reading) -> Scalar | None:
    """By how much the inequality holds; None where that is nothing, or is not known."""
    if reading.result is not Result.HOLDS or reading.sides is None:
        return None
    left, right = reading.sides
    if type(left) is Matrix or not certain_sign(right - left):
        return None
    return abs(ball(right - left))


def _closeness(reading: Reading) -> Scalar | None:
    """What to make small: the relative margin, which is below 1 only if the signs agree."""
    if (margin := _margin(reading)) is None or reading.sides is None:
        return None
    left, right = map(ball, reading.sides)
    return (margin / abs(left + right) if left * right > 0 else 1 + margin).mid()


def _moved(number: Scalar, stride: Scalar, random: Random) -> Scalar:
    step = stride * fmpq(random.randint(-64, 64), 64)
    moved = number * (1 + step) if number and random.random() < 0.5 else number + step
    return exact(fraction(moved).limit_denominator(10**12))


def _descend(runner: Runner, start: Reading) -> None:
    best, lowest = start, _closeness(start)
    random, stride = Random(start.trial.seed), fmpq(1)
    keys = [key for key in start.trial.numbers if key[0] not in runner.counts]
    for _ in range(_MOVES if keys else 0):
        if lowest is None or runner.is_spent:
            return
        numbers = dict(best.trial.numbers)
        for key in random.sample(keys, random.choice((1, 1, len(keys)))):
            numbers[key] = _moved(numbers.get(key, fmpq(0)), stride, random)
        reading = runner.run(replace(best.trial, numbers=numbers))
        closeness = _closeness(reading)
        if closeness is not None and closeness < lowest:
            best, lowest, stride = reading, closeness, min(stride * 2, fmpq(4))
        else:
            stride = max(stride * fmpq(7, 8), fmpq(1, 64))


def _is_closing(runner: Runner, name: str) -> bool:
    """Whether the margin shrinks by as much each time that the integer is multiplied."""
    trial, key, margins = runner.trial(LEVEL.sized(2), (), 0), scalar_key(name), []
    for size in _GROWING_SIZES:
        reading = runner.run(trial := replace(trial, numbers=trial.numbers | {key: fmpq(size)}))
        if reading.trial.numbers.get(key) != size or (margin := _margin(reading)) is None:
            return False
        trial = reading.trial
        margins.append(margin)
    first, second = margins[0] - margins[1], margins[1] - margins[2]
    if not (first > 0 and second > first * fmpq(3, 5)):
        return False
    runner.allow(_FAR_WORK, _FAR_WORK)
    for size in _FAR_SIZES:
        runner.run(replace(trial, numbers=trial.numbers | {key: fmpq(size)}))
    # If the integer has an upper bound, its end has been tried and the trend does not matter.
    endless = runner.run(replace(trial, numbers=trial.numbers | {key: fmpq(10**30)}))
    return bool(second > first * fmpq(9, 10)) and endless.result is Result.TOO_COSTLY


def press(runner: Runner, work: int) -> str:
    """Why an inequality is not to be trusted though no violation was found, or nothing."""
    goal = runner.claim.goal
    if not isinstance(goal, t.Relation) or goal.operator in ("=", "!="):
        return ""
    for style in _STARTS:
        runner.allow(work // len(_STARTS), work // 10)
        _descend(runner, runner.run(runner.trial(style, (), 0)))
    runner.allow(4 * work, 2 * work)
    if any(_is_closing(runner, name) for name in runner.counts):
        return "the gap between the sides keeps closing as a size grows"
    return ""
