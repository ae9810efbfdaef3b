"""Claims that no finite search speaks for, because where they could fail is out of its reach."""

from collections.abc import Iterator
from itertools import permutations

from flint import fmpq

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.evaluation.breaks import breaks, is_positive
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.structure import calls, depends
from gyokan.check.probe.sampling.styles import LEVEL, Key
from gyokan.check.probe.search.edges import positive_names
from gyokan.check.probe.search.randomness import of_chance
from gyokan.check.probe.search.runner import Runner
from gyokan.check.probe.search.trials import Result
from gyokan.notation import tree as t
from gyokan.notation.scope import symbol_of
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

# Numbers up to this come from the form of a formula; larger ones were picked to fit.
_LARGEST_PLAIN = 12
_FACTORIALS = (24, 120, 720)
# Each integer is tried at every value up to this.
SWEPT = 64
_FAR = fmpq(10**30)
_WORK = 20_000


def out_of_reach(runner: Runner) -> str:
    """Why the points tried say too little, or nothing."""
    claim = runner.claim
    return _of_limits(claim) or of_chance(claim) or _of_integers(runner) or _of_bounds(runner)


def _of_limits(claim: Claim) -> str:
    for limit in (node for node in walk(claim.goal) if isinstance(node, t.Limit)):
        if _outgrows_late(limit):
            return "a power and a logarithm in the limit may change places too far out to see"
        densities = (node for node in walk(limit.body) if isinstance(node, t.Marginal))
        if any(limit.variable.name in free_names(density) for density in densities):
            return "an arbitrary density need not have a limit, as those that can be tried do"
    return ""


def _of_integers(runner: Runner) -> str:
    claim = runner.claim

    def is_hard(statement: Expr) -> bool:
        return any(_is_diophantine(node, runner) for node in walk(statement))

    easy = tuple(each for each in claim.conditions if not is_hard(each))
    is_arrow = isinstance(claim.goal, t.Implies | t.Iff)
    if easy == claim.conditions and not (is_arrow and is_hard(claim.goal)):
        return ""
    if _is_unbounded(Runner(Claim(claim.declarations, easy, t.TRUE))):
        return "an equation in integers may have solutions too large to find"
    return ""


def _of_bounds(runner: Runner) -> str:
    """A bound with a picked constant holds at every ordinary point whether or not it is true.

    `p(x) <= 40` is one. Only one real variable, or a few bounded ones, can be searched through.
    """
    claim = runner.claim
    relations = (node for node in walk(claim.goal) if isinstance(node, t.Relation))
    bounds = [each for each in relations if each.operator not in ("=", "!=")]
    kinds = [each.kind for each in claim.declarations]
    arbitrary = not {"function", "density", "random"}.isdisjoint(kinds)
    many = arbitrary or any(free_names(x.rows) or x.ranges for x in claim.declarations)
    if not kinds or not any(_is_loose(each, many) for each in (*bounds, *_hidden_bounds(runner))):
        return ""
    is_one_real = kinds == ["real"] and not many and is_scalar(symbol_of(claim.declarations[0]))
    is_tame = not calls(claim.goal, "sin", "cos", "tan") and _nested_logarithms(claim.goal) < 2
    if (is_one_real and is_tame) or not (arbitrary or _is_unbounded(runner)):
        return ""
    return "a bound with such a constant may give way only beyond the points that can be tried"


def _hidden_bounds(runner: Runner) -> Iterator[t.Relation]:
    """`max(a, b) = b` says `a <= b`. No solver moves the length of a sum to test that."""
    counts, positive = frozenset(runner.counts), positive_names(runner.claim)
    for node in calls(runner.claim.goal, "abs", "sign", "max", "min", "sqrt", "ln"):
        for expr in breaks(node):
            ranges = (each for each in walk(expr) if isinstance(each, t.Sum | t.BigProduct))
            grows = any(depends(each.upper, counts) for each in ranges)
            if grows and isinstance(expr, t.Add) and not is_positive(expr, positive):
                constants = (term for term in expr.terms if not free_names(term))
                yield from (t.Relation("<=", expr, constant) for constant in constants)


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
    return max((1 + _nested_logarithms(ln.arguments[0]) for ln in calls(expr, "ln")), default=0)


def _outgrows_late(limit: t.Limit) -> bool:
    powers = [node for node in walk(limit.body) if isinstance(node, t.Power)]
    picked = any(_is_picked(node) for power in powers for node in walk(power.exponent))
    return picked and any(_nested_logarithms(power.base) for power in powers)


def _is_diophantine(relation: Expr, runner: Runner) -> bool:
    """An equation that is not linear, in several integers, none of which it gives outright."""
    if not isinstance(relation, t.Relation):
        return False
    names = free_names(relation)
    if relation.operator != "=" or len(names) < 2 or not names <= set(runner.counts):
        return False
    sides = permutations((relation.left, relation.right))
    is_explicit = any(isinstance(a, t.Symbol) and a.name not in free_names(b) for a, b in sides)
    return not is_explicit and degree(relation, names) != 1


def _is_unbounded(runner: Runner) -> bool:
    """Whether the conditions leave a real free to be huge, or an integer to pass those swept."""
    runner.allow(_WORK, _WORK)
    drawn = runner.run(runner.trial(LEVEL.sized(1), (), 0)).trial
    for key, number in list(drawn.numbers.items())[:12]:
        beyond = [abs(number) + SWEPT] if key[0] in runner.counts else []
        for far in (x * side for x in (_FAR, *beyond) for side in (1, -1)):
            runner.allow(_WORK, _WORK)
            numbers: dict[Key, Scalar] = drawn.numbers | {key: far}
            reading = runner.run(runner.trial(drawn.style, (), 0, numbers))
            if reading.result is not Result.NO_POINT and reading.trial.numbers.get(key) == far:
                return True
    return not drawn.numbers
