"""Numerical ways to make a list of residuals vanish by changing some cells of a point."""

from collections.abc import Callable, Iterator, Sequence
from operator import mul

from flint import arb, arb_mat, ctx, fmpq

from gyokan.check.probe.arithmetic import roots
from gyokan.check.probe.arithmetic.domains import Domain
from gyokan.check.probe.arithmetic.matrices import Rows, dot, solve
from gyokan.check.probe.arithmetic.meter import Unclear, meter, working_bits
from gyokan.check.probe.arithmetic.scalars import (
    ONE,
    Scalar,
    ball,
    certain_sign,
    exact,
    fraction,
    slope_by,
    two_to,
    varying,
    widened,
)
from gyokan.check.probe.evaluation.statements import SIGNS

Numbers = list[Scalar]
System = Callable[[Numbers], Numbers]

_MOST_NEWTON_STEPS = 40
_MOST_INTEGER_MOVES = 60
_MOST_POLYNOMIAL_DEGREE = 40


def _changed(numbers: Numbers, position: int, number: Scalar) -> Numbers:
    return [*numbers[:position], number, *numbers[position + 1 :]]


def _room(number: Scalar, domain: Domain) -> Scalar:
    """How freely a number may move: by its distance from the ends of its domain."""
    below = ONE if domain.low is None else number - domain.low
    return below * (ONE if domain.high is None else domain.high - number)


def affine_solutions(
    system: System, start: Numbers, domains: Sequence[Domain]
) -> Iterator[Numbers]:
    """Exact if the system is. Bounded numbers all move a little, so as to stay in bounds."""
    residuals = system(start)
    if len(residuals) == 1 and len(start) > 1 and all(domain.low == 0 for domain in domains):
        rate = system([2 * number for number in start])[0] - residuals[0]
        if certain_sign(rate):  # as in normalising weights
            yield [number * (1 - residuals[0] / rate) for number in start]
    moved = (system(_changed(start, i, number + 1)) for i, number in enumerate(start))
    columns = [[a - b for a, b in zip(each, residuals, strict=True)] for each in moved]
    rows: Rows = [list(row) for row in zip(*columns, strict=True)]
    targets = [-residual for residual in residuals]
    if any(domain.low is not None or domain.high is not None for domain in domains):
        room = list(map(_room, start, domains))
        meter.spend(len(rows) ** 2 * len(start) // 3)
        scaled = [list(map(mul, row, room)) for row in rows]
        gram = [[dot(a, b) for b in rows] for a in scaled]
        if (multipliers := solve(gram, targets)) is not None:
            steps = (dot(each, multipliers) for each in zip(*scaled, strict=True))
            yield [number + step for number, step in zip(start, steps, strict=True)]
    if (shifts := solve(rows, targets)) is not None:
        yield [number + shift for number, shift in zip(start, shifts, strict=True)]


def newton_solutions(
    system: System, start: Numbers, domains: Sequence[Domain]
) -> Iterator[Numbers]:
    """Damped steps of least size, accepted only once they have shrunk to nothing."""
    bits = meter.accuracy if meter.estimated else int(ctx.prec) - 16
    with working_bits(2 * int(ctx.prec) + 32), meter.sampling():
        numbers = [ball(number).mid() for number in start]
        for turn in range(1, _MOST_NEWTON_STEPS + 1):
            with meter.dearer(2):
                steps = _newton_step(system, numbers)
            if all(abs(step) < two_to(-bits) for step in steps):
                numbers = [widened(number, two_to(4 - bits)) for number in numbers]
                break
            # A double root is neared only slowly, but is usually made of simple fractions.
            if turn % 10 == 0:
                simple = [exact(fraction(number).limit_denominator(30)) for number in numbers]
                if all(map(Domain.admits, domains, simple)) and all(r == 0 for r in system(simple)):
                    numbers = simple
                    break
            for halving in range(8):
                trial = [
                    (x + s * two_to(-halving)).mid() for x, s in zip(numbers, steps, strict=True)
                ]
                if all(map(Domain.admits, domains, trial)):
                    break
            else:
                return
            numbers = trial
        else:
            return
    yield numbers


def _newton_step(system: System, numbers: Numbers) -> Numbers:
    residuals = [ball(residual).mid() for residual in system(numbers)]
    columns = []
    for position, number in enumerate(numbers):
        variable = varying(number)
        results = system(_changed(numbers, position, variable))
        columns.append([ball(slope_by(result, variable)).mid() for result in results])
    count = len(residuals)
    meter.spend(count**2 * (count + len(numbers)) // 4 + 20)
    transposed = arb_mat(columns)
    gram = transposed.transpose() * transposed
    size = sum((residual * residual for residual in residuals), arb(0))
    damping = (size / (1 + size.sqrt())).mid() / 16 + two_to(-int(ctx.prec) // 2)
    for i in range(count):
        gram[i, i] += damping
    try:
        multipliers = gram.solve(arb_mat([[-each] for each in residuals]), algorithm="approx")
    except ZeroDivisionError:
        raise Unclear from None
    return [step.mid() for step in (transposed * multipliers).entries()]


def discrete_solutions(
    system: System, start: Numbers, domains: Sequence[Domain]
) -> Iterator[Numbers]:
    """Change one number after another while that brings the residuals nearer to zero."""

    def distance(numbers: Numbers) -> Scalar:
        return sum((abs(ball(residual)) for residual in system(numbers)), arb(0)).mid()

    numbers, best = start, distance(start)
    for _ in range(_MOST_INTEGER_MOVES):
        before = best
        for position, domain in enumerate(domains):
            here = numbers[position]
            leap = fmpq(max(int(min(float(best), 1e18)) // 2, 2))
            for number in domain.values or (here + leap, here - leap, here + 1, here - 1):
                trial = _changed(numbers, position, number)
                if domain.admits(number) and (found := distance(trial)) < best:
                    numbers, best = trial, found
            if best == 0:
                break
        if best == 0 or not best < before:
            break
    yield numbers


def places_where(
    function: roots.Function, operator: str, domain: Domain, degree: int | None, start: Scalar
) -> list[roots.Finder]:
    """Ways to compute an x with `function(x) operator 0`: one for each root, if it is "="."""
    zeros = None
    if degree and degree <= _MOST_POLYNOMIAL_DEGREE:
        zeros = roots.polynomial_zeros(function, degree)
    if zeros is not None and operator == "=":
        return roots.known(sorted(filter(domain.admits, zeros), key=lambda x: ball(x).mid()))
    ends = [end for end in (domain.low, domain.high) if end is not None]
    points = roots.grid(domain.low, domain.high) if zeros is None else roots.between(zeros + ends)
    points += [end for end in ends if type(end) is fmpq]
    samples = roots.survey(function, sorted(filter(domain.admits, points)))
    if zeros is None:
        samples = roots.with_turns(function, samples)
    if operator == "=":
        return list(roots.zeros(function, samples))
    good = [x for x, value in samples if certain_sign(value) in SIGNS[operator]]
    good.sort(key=lambda x: abs(ball(x - start)).mid())
    return roots.known(good[:3] + good[3::6])
