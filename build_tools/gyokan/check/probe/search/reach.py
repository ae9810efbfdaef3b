"""Claims that no finite search speaks for, because where they could fail is out of its reach."""

from flint import fmpq

from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.sampling.styles import LEVEL, Key
from gyokan.check.probe.search.coincidences import runs_to_infinity
from gyokan.check.probe.search.runner import Runner
from gyokan.check.probe.search.trials import Result
from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

# Numbers up to this come from the form of a formula; larger ones were picked to fit.
_LARGEST_PLAIN = 12
_FACTORIALS = (24, 120, 720)
_FAR = fmpq(10**30)
_WORK = 20_000


def out_of_reach(runner: Runner) -> str:
    """Why the points tried say too little, or nothing.

    A bound with a picked constant, such as `p(x) <= 40`, holds at every ordinary point whether
    or not it is true. Only one real variable, or a few bounded ones, can be searched through.
    """
    claim = runner.claim
    nodes = list(walk(claim.goal))
    if any(isinstance(node, t.Limit) and _outgrows_late(node) for node in nodes):
        return "a power and a logarithm in the limit may change places too far out to see"
    if runner.blurred and any(map(runs_to_infinity, nodes)):
        return "the limit could not be computed at an irrational point where it may jump"
    relations = [node for node in nodes if isinstance(node, t.Relation)]
    if isinstance(claim.goal, t.Implies | t.Iff):
        if any(_is_diophantine(each, runner) for each in relations) and _is_unbounded(runner):
            return "an equation in integers may have solutions too large to find"
    kinds = [each.kind for each in claim.declarations]
    if "random" in kinds and any(x is claim.goal and x.operator in ("<", ">") for x in relations):
        return "a strict bound may fail only for degenerate random variables"
    bounds = [each for each in relations if each.operator not in ("=", "!=")]
    arbitrary = not {"function", "density", "random"}.isdisjoint(kinds)
    many = arbitrary or any(free_names(x.rows) or x.ranges for x in claim.declarations)
    if not claim.declarations or not any(_is_loose(bound, many) for bound in bounds):
        return ""
    waves = any(isinstance(n, t.Function) and n.name in ("sin", "cos", "tan") for n in nodes)
    if kinds == ["real"] and not waves and _nested_logarithms(claim.goal) < 2:
        return ""
    if not arbitrary and not _is_unbounded(runner):
        return ""
    return "a bound with such a constant may give way only beyond the points that can be tried"


def _is_picked(expr: Expr) -> bool:
    if isinstance(expr, t.Power) and isinstance(expr.base, t.Number):
        return abs(whole_number(expr.exponent) or 0) > 1 and expr.base.value > 2
    size = max(expr.value.as_integer_ratio()) if isinstance(expr, t.Number) else 0
    return size > _LARGEST_PLAIN and size not in _FACTORIALS


def _is_loose(bound: t.Relation, many: bool) -> bool:
    """With `many` numbers free to vary, even a modest constant may take a rare point to beat."""
    for side in (x.operand if isinstance(x, t.Negate) else x for x in (bound.left, bound.right)):
        factors = side.factors if many and isinstance(side, t.Product) else (side,)
        if any(isinstance(x, t.Number) and x.value > (2 if many else 3) for x in factors):
            return True
        if many and not free_names(side) and any(isinstance(x, t.Function) for x in walk(side)):
            return True
    return _nested_logarithms(bound) > 1 or any(map(_is_picked, walk(bound)))


def _nested_logarithms(expr: Expr) -> int:
    inner = (n for n in walk(expr) if isinstance(n, t.Function) and n.name == "ln")
    return max((1 + _nested_logarithms(node.arguments[0]) for node in inner), default=0)


def _outgrows_late(limit: t.Limit) -> bool:
    powers = [node for node in walk(limit.body) if isinstance(node, t.Power)]
    picked = any(_is_picked(node) for power in powers for node in walk(power.exponent))
    return picked and any(_nested_logarithms(power.base) for power in powers)


def _is_diophantine(relation: t.Relation, runner: Runner) -> bool:
    names = free_names(relation)
    curved = any(isinstance(node, t.Power) and free_names(node) for node in walk(relation))
    return relation.operator == "=" and curved and len(names) > 1 and names <= set(runner.counts)


def _is_unbounded(runner: Runner) -> bool:
    """Whether the conditions leave some number free to be huge."""
    runner.allow(_WORK, _WORK)
    drawn = runner.run(runner.trial(LEVEL.sized(1), (), 0)).trial
    for key in list(drawn.numbers)[:12]:
        for far in (_FAR, -_FAR):
            runner.allow(_WORK, _WORK)
            numbers: dict[Key, Scalar] = drawn.numbers | {key: far}
            reading = runner.run(runner.trial(drawn.style, (), 0, numbers))
            if reading.result is not Result.NO_POINT and reading.trial.numbers.get(key) == far:
                return True
    return not drawn.numbers
