"""The order of attempts. Each starts afresh, and is made only if the last gave a reason for it."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations

from gyokan.check.claim import Claim, Proof
from gyokan.check.prove.abstraction import without_diagonals
from gyokan.check.prove.assume import Contradiction, assume
from gyokan.check.prove.blocks import LARGEST_WRITTEN_OUT
from gyokan.check.prove.context import Budget, Context, OutOfEffort
from gyokan.check.prove.convert import convert
from gyokan.check.prove.goals import shown
from gyokan.check.prove.induction import inductions
from gyokan.check.prove.methods import METHODS, Method
from gyokan.check.prove.poly import GiveUp
from gyokan.check.prove.special import shown_by_sympy
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.scope import symbol_of
from gyokan.notation.sizes import minus, plus, whole_number
from gyokan.notation.traversal import SubstitutionError, free_names, transform, walk
from gyokan.notation.tree import Expr

_EFFORT_OF_ATTEMPT = 40_000
_EFFORT_IN_ALL = 80_000
_MOST_ATTEMPTS = 6


def prove(claim: Claim) -> Proof | None:
    """None means only that no proof was found."""
    search = _Search(_EFFORT_IN_ALL)
    try:
        conditions, lemmas, (goal,) = (
            tuple([transform(statement, _without_roots) for statement in statements])
            for statements in (claim.conditions, claim.lemmas, [claim.goal])
        )
        claim = Claim(claim.declarations, conditions, goal, lemmas)
        methods = search.directly(claim)
        if methods is None and (general := without_diagonals(claim, search.directly_shows)):
            methods = search.directly(general)
        methods = search.by_induction(claim) if methods is None else methods
        if methods is None and shown_by_sympy(claim, search.directly_shows):
            methods = {"special"}
    except (RecursionError, SubstitutionError):
        return None
    if methods is None:
        return None
    return Proof(tuple([method for method in METHODS if method in methods]) or ("algebra",))


@dataclass(frozen=True)
class _Setting:
    """See `Context.start_again`."""

    by_entries: bool
    cuts: int  # how many ends of sums were known when it was planned, or 0 not to cut
    patient: bool


@dataclass
class _Search:
    effort: int

    def directly(self, claim: Claim) -> set[Method] | None:
        with closing(Context(claim.declarations, Budget(0))) as context:
            return context.methods if self._in_some_setting(context, claim) else None

    def _in_some_setting(self, context: Context, claim: Claim) -> bool:
        """Every setting without z3, and then with it those that had a question for it."""
        ways, ends = _entry_settings(claim), _ends_of_sums(claim.goal)
        # Sums whose ends differ by a few terms are cut from the start.
        staggered = any(whole_number(minus(a, b)) for a, b in combinations(ends, 2))
        pending = [_Setting(way, int(staggered), len(ways) == 1 and not ends) for way in ways]
        for setting in pending:  # which grows
            if self._attempt(context, claim, setting):
                return True
            # The normal forms may have shown more ends, where an index was shifted.
            uncut = len(context.ends) > max(len(context.cuts), 2)
            followers = [
                replace(setting, cuts=0),
                replace(setting, cuts=len(context.ends)) if uncut else setting,
                replace(setting, patient=True) if context.hurried else setting,
            ]
            for follower in followers if len(pending) < _MOST_ATTEMPTS else ():
                pending += [follower] if follower not in pending else []
        return False

    def directly_shows(self, claim: Claim) -> bool:
        return self.directly(claim) is not None

    def by_induction(self, claim: Claim) -> set[Method] | None:
        for claims in inductions(claim):
            methods: set[Method] = {"induction"}
            for part in claims:
                if (found := self.directly(part)) is None:
                    break
                methods |= found
            else:
                return methods
        return None

    def _attempt(self, context: Context, claim: Claim, setting: _Setting) -> bool:
        granted = min(self.effort, _EFFORT_OF_ATTEMPT)
        context.start_again(Budget(granted))
        context.by_entries, context.patient = setting.by_entries, setting.patient
        try:
            if setting.cuts:
                written = _ends_of_sums(t.And((claim.goal, *claim.conditions, *claim.lemmas)))
                context.ends.update(dict.fromkeys([convert(context, end, {}) for end in written]))
                context.cuts = sorted(context.ends, key=lambda end: end.key)
            _take_in(context, claim)
            context.methods.clear()
            return shown(context, claim.goal, {})
        except (Contradiction, GiveUp, OutOfEffort, RecursionError):
            # What a contradiction gives is not published, so it is not called a proof either.
            return False
        finally:
            self.effort -= granted - context.budget.left


def _ends_of_sums(expr: Expr) -> list[Expr]:
    """The last index of each sum or product and the one before its first, if they are plain."""
    ranges = [node for node in walk(expr) if isinstance(node, t.Sum | t.BigProduct)]
    ends = [end for node in ranges for end in (minus(node.lower, t.ONE), plus(node.upper))]
    plain = (t.Add, t.Negate, t.Product, t.Number, t.Symbol)
    free = free_names(expr)
    return [
        end
        for end in dict.fromkeys(ends)
        if free_names(end) <= free and all(isinstance(node, plain) for node in walk(end))
    ]


def _without_roots(expr: Expr) -> Expr:
    """The square of a norm or a magnitude is smooth at 0, though the root in it is not."""
    match expr:
        case t.Power(t.Function("abs", (inner,)), t.Number(n)) if n % 2 == 0:
            return t.Power(inner, expr.exponent)
        case t.Power(t.Function("sqrt", (inner,)), t.Number(n)) if n % 2 == 0:
            match inner.operand if isinstance(inner, t.Trace) else inner:
                case t.MatrixProduct((a, b)) if t.Transpose(a) == b or t.Transpose(b) == a:
                    return inner if n == 2 else t.Power(inner, t.Number(n / 2))
    return expr


def _take_in(context: Context, claim: Claim) -> None:
    """Simple conditions first, since they shape the normal forms of the others."""
    statements = [*_of_declarations(context, claim), *claim.conditions]
    for statement in [*sorted(statements, key=_difficulty), *claim.lemmas]:
        assume(context, statement, {})


def _difficulty(statement: Expr) -> int:
    """Plain bounds and finite sets are the least, and equations the most."""
    nodes = list(walk(statement))
    if any(isinstance(node, t.Relation) and node.operator == "=" for node in nodes):
        return 0 if any(isinstance(node, t.Or) for node in nodes) else 2
    simple = (t.Relation, t.And, t.Symbol, t.Number, t.Negate, t.Add, t.ForAll, t.Constant)
    return 0 if all(isinstance(node, simple) for node in nodes) else 1


def _of_declarations(context: Context, claim: Claim) -> Iterator[Expr]:
    for declaration in claim.declarations:
        for size in (declaration.rows, declaration.columns):
            if not isinstance(size, t.Number):
                yield _for_each_member(declaration, t.Relation(">=", size, t.ONE))
        if declaration.kind == "definite" and context.by_entries and _is_small(declaration.rows):
            yield _for_each_member(declaration, t.Is("definite", symbol_of(declaration)))


def _for_each_member(declaration: Declaration, statement: Expr) -> Expr:
    for limits in reversed(declaration.ranges):
        if limits.variable.name in free_names(statement):
            statement = t.ForAll(limits.variable, statement, limits.lower, limits.upper)
    return statement


def _is_small(size: Expr) -> bool:
    return 1 < (whole_number(size) or 0) <= LARGEST_WRITTEN_OUT


def _entry_settings(claim: Claim) -> tuple[bool, ...]:
    """Whole matrices are cheaper than their entries, unless the author has written those out."""
    nodes = [node for root in (claim.goal, *claim.conditions) for node in walk(root)]
    shaped = [node for node in nodes if isinstance(node, t.Symbol | t.Apply | t.Filled)]
    sizes = [size for node in shaped for size in (node.rows, node.columns)]
    if not any(map(_is_small, sizes + [n.size for n in nodes if isinstance(n, t.Identity)])):
        return (False,)
    written = any(isinstance(node, t.Matrix | t.Entry) for node in walk(claim.goal))
    return (True, False) if written else (False, True)
