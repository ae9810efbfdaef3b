"""What must hold for a tree to have a value, as statements, those of inner parts first.

They are read off the tree, since a normal form has already cancelled `x/x`. Of a goal they are to
be shown. Of a condition they are known, as far as `necessary` says that they are more than enough.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gyokan.check.identities.formulas import call
from gyokan.check.prove.derivatives import by_magnitude
from gyokan.check.prove.poly import GiveUp
from gyokan.check.prove.trees import (
    Interchange,
    Let,
    Throughout,
    governed,
    is_analytic,
    literal,
    negation,
)
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import (
    children,
    differentiated_symbol,
    free_in,
    free_names,
    substitute,
    walk,
)
from gyokan.notation.tree import ONE, ZERO, Expr

_MINUS_ONE = t.number(-1)
_LINEAR = (t.Add, t.Negate, t.Product, t.MatrixProduct, t.Transpose, t.Trace, t.Entry, t.Sum)


def _above(left: Expr, right: Expr = ZERO, strictly: bool = True) -> Expr:
    return t.Relation(">" if strictly else ">=", left, right)


def _nonzero(expr: Expr) -> Expr:
    return t.Relation("!=", expr, ZERO)


def _within(index: Expr, lower: Expr, upper: Expr) -> Iterator[Expr]:
    if index != ONE or lower != ONE or upper != ONE:
        yield t.Is("integer", index)
        yield _above(index, lower, strictly=False)
        if upper != t.INFINITY:
            yield _above(upper, index, strictly=False)


@dataclass
class _Collector:
    """`moving` names the symbols in which the value must also be smooth.

    With `necessary` it keeps to what a value implies, and else gives all that a value needs.
    """

    declarations: Mapping[str, Declaration]
    necessary: bool
    moving: frozenset[str] = frozenset()
    order: int = 0  # how many derivatives are taken, if that is known
    found: dict[Expr, None] = field(default_factory=dict)
    seen: set[Expr] = field(default_factory=set)

    def inner(self, expr: Expr, *moving: str) -> Expr:
        """Those of a part, as one statement to put under a binder or a condition."""
        names, counted = self.moving.union(moving), self.order or not self.moving
        order = self.order + len(moving) if counted else 0
        return t.And(_Collector(self.declarations, self.necessary, names, order).visit(expr))

    def visit(self, expr: Expr) -> tuple[Expr, ...]:
        self._visit(expr)
        return tuple([statement for statement in self.found if statement != t.TRUE])

    def _visit(self, expr: Expr) -> None:
        if expr in self.seen:
            return
        self.seen.add(expr)
        moves = not self.moving.isdisjoint(free_names(expr))
        for statement in self._own(expr, moves):
            self.found[statement] = None

    def _own(self, expr: Expr, moves: bool) -> Iterator[Expr]:
        if is_analytic(expr):
            yield t.Is("defined", expr)
            if moves:
                yield from self._smooth_analytic(expr)
            return
        match expr:
            case t.Or() | t.Independent() | Throughout():
                return  # each alternative answers for itself
            case t.Is("defined", operand) if not self.necessary:
                self._visit(operand)
            case t.Derivative(body, variable):
                self._visit(variable)
                name = differentiated_symbol(expr).name
                behind = governed(self.declarations, frozenset([name])) - {name}
                if behind & free_names(body) and not self.necessary:
                    raise GiveUp  # the tree does not show all that depends on the variable
                yield self.inner(body) if self.necessary else self.inner(body, name)
            case t.At(variable, body, value) | Let(variable, body, value):
                self._visit(value)
                moved = [] if self.moving.isdisjoint(free_names(value)) else [variable.name]
                yield Let(variable, self.inner(body, *moved), value)
            case t.Ranged(variable, body, lower, upper):
                yield from self._of_range(expr, moves)
                if (inner := self.inner(body)) != t.TRUE:
                    yield t.ForAll(variable, inner, lower, upper)
            case t.Cases():
                if not self.necessary:
                    yield from self._of_cases(expr)
            case _:
                for child in children(expr):
                    self._visit(child)
                yield from self.of_node(expr, moves)

    def _of_range(self, expr: t.Ranged, moves: bool) -> Iterator[Expr]:
        """A range may be empty, but not more reversed than that; a maximum needs a term."""
        for end in (expr.lower, expr.upper):
            if end not in t.ENDLESS:
                self._visit(end)
                yield t.Is("integer", end)
        if isinstance(expr, t.Maximum):
            if moves:
                raise GiveUp
            yield _above(expr.upper, expr.lower, strictly=False)
        elif not isinstance(expr, t.ForAll) or not (self.necessary or expr.upper in t.ENDLESS):
            yield _above(t.Add((expr.upper, ONE)), expr.lower, strictly=False)
        if moves and isinstance(expr, t.BigProduct):
            inner = t.And((self.inner(expr.body), _nonzero(expr.body)))
            yield t.ForAll(expr.variable, inner, expr.lower, expr.upper)

    def _of_cases(self, expr: t.Cases) -> Iterator[Expr]:
        for node in walk(t.And(expr.conditions)):
            if isinstance(node, t.Relation):
                self._visit(node)
                if not self.moving.isdisjoint(free_names(node)):
                    yield t.Relation("!=", node.left, node.right)
            elif isinstance(node, t.Is | t.ForAll):
                raise GiveUp
        yield t.Or(expr.conditions)
        for place, (condition, value) in enumerate(zip(expr.conditions, expr.values, strict=True)):
            if (inner := self.inner(value)) != t.TRUE:
                chosen = t.And((*map(negation, expr.conditions[:place]), condition))
                yield t.Implies(chosen, inner)

    def _smooth_analytic(self, expr: Expr) -> Iterator[Expr]:
        """What lets a derivative go under an integral, a series or a mean."""
        names = tuple(sorted(self.moving & free_names(expr)))
        if isinstance(expr, t.Expectation) and self._is_polynomial(expr):
            yield self.inner(expr.body)
            return
        if not isinstance(expr, t.Integral):
            yield t.Is("defined", Interchange(expr, names))
            return
        variable, body, ends = expr.variable, expr.body, (expr.lower, expr.upper)
        smooth = self.inner(body, variable.name)
        for end in ends:
            if not self.moving.isdisjoint(free_names(end)):
                self._visit(end)
                yield Let(variable, smooth, end)
        if not self.moving.isdisjoint(free_names(body)):
            whole = t.Is("defined", Interchange(expr, names, self.order))
            bounded = not any(end in t.ENDLESS for end in ends)
            yield t.Or((Throughout(variable, smooth, *ends), whole)) if bounded else whole

    def _is_polynomial(self, expr: t.Expectation) -> bool:
        """Whether the moving symbols reach the mean only through a polynomial's coefficients."""
        random = {name for name, d in self.declarations.items() if d.kind == "random"}
        if self.moving & (random | free_in(expr.given)):
            return False
        for node in walk(expr.body):
            names = free_names(node)
            if isinstance(node, t.Quotient) and not free_names(node.denominator) & random:
                continue
            if isinstance(node, t.Power) and node.exponent in (t.TWO, t.number(3), t.number(4)):
                continue
            if names & random and not isinstance(node, (*_LINEAR, t.Symbol, t.Expectation)):
                return False
        return True

    def of_node(self, expr: Expr, moves: bool) -> Iterator[Expr]:
        match expr:
            case t.Symbol() | t.Apply() if expr.indices:
                declaration = self.declarations[expr.name]
                earlier: dict[str, Expr] = {}
                for index, limits in zip(expr.indices, declaration.ranges, strict=True):
                    ends = (substitute(end, earlier) for end in (limits.lower, limits.upper))
                    yield from _within(index, *ends)
                    earlier[limits.variable.name] = index
            case t.Entry(operand, row, column):
                for index, size in zip((row, column), shape_of(operand), strict=True):
                    yield from _within(index, ONE, size)
            case t.Quotient(_, denominator):
                yield _nonzero(denominator)
            case t.Inverse(operand):
                yield _nonzero(t.Determinant(operand))
            case t.Determinant() if moves:
                yield _nonzero(expr)
            case t.Power(base, exponent):
                yield from self._of_power(base, exponent, moves)
            case t.Function():
                yield from self._of_function(expr, moves)

    def _of_power(self, base: Expr, exponent: Expr, moves: bool) -> Iterator[Expr]:
        value = literal(exponent)
        if value is not None:
            if value.denominator != 1:
                yield _above(base, strictly=moves or value < 0)
            elif value < 0:
                yield _nonzero(base)
            return
        ways = [_above(base)]  # or a whole exponent, or else a base that may reach 0
        if self.moving.isdisjoint(free_names(exponent)):
            natural = t.Or((_above(exponent, strictly=False), _nonzero(base)))
            ways.append(t.And((t.Is("integer", exponent), natural)))
        if not moves:
            ways.append(t.And((_above(base, strictly=False), _above(exponent, strictly=False))))
        if not self.necessary:
            yield t.Or(tuple(ways))

    def _of_function(self, expr: t.Function, moves: bool) -> Iterator[Expr]:
        x = expr.arguments[0]
        match expr.name:
            case "ln":
                yield _above(x)
            case "sqrt":
                yield _above(x, strictly=moves)
            case "abs" | "sign" if moves:
                yield _nonzero(x)
            case "floor" | "ceil" | "delta" | "factorial" | "binomial" if moves:
                raise GiveUp
            case "max" | "min" if moves:
                self._visit(by_magnitude(expr))
            case "tan":
                yield _nonzero(call("cos", x))
            case "arcsin" | "arccos" | "artanh":
                strictly = moves or expr.name == "artanh"
                yield _above(x, _MINUS_ONE, strictly)
                yield _above(ONE, x, strictly)
            case "arcosh":
                yield _above(x, ONE, moves)
            case "gamma" | "digamma" if not self.necessary:
                whole = call("floor", x)  # the poles are the whole numbers from 0 down
                between = [(t.number(-n - 1), t.number(-n)) for n in range(3)]
                gaps = [t.And((_above(x, low), _above(high, x))) for low, high in between]
                yield t.Or((_above(x), *gaps, _nonzero(t.difference(x, whole))))
            case "factorial":
                yield from _within(x, ZERO, t.INFINITY)
            case "binomial":
                yield t.Is("integer", expr.arguments[1])
            case "bessel_i" if not self.necessary:
                yield t.Or((t.Is("integer", x), _above(expr.arguments[1])))


def requirements(
    declarations: Mapping[str, Declaration], expr: Expr, *moving: str
) -> tuple[Expr, ...]:
    """Enough for a value, and for it to be smooth in the named symbols near the point."""
    return _Collector(declarations, False, frozenset(moving)).visit(expr)


def necessary(declarations: Mapping[str, Declaration], expr: Expr) -> tuple[Expr, ...]:
    """What follows from there being a value."""
    return _Collector(declarations, True).visit(expr)


def is_total(expr: Expr) -> bool:
    """Whether it has a value everywhere, if a family has one at any index."""
    for node in walk(expr):
        if isinstance(node, t.Symbol | t.Apply) or (
            isinstance(node, t.Quotient) and literal(node.denominator)
        ):
            continue
        if is_analytic(node) or isinstance(node, t.Binder | t.Cases | t.Derivative):
            return False
        if any(_Collector({}, necessary=False).of_node(node, moves=False)):
            return False
    return True
