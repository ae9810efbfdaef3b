"""Showing statements. `shown` is the entry: it sees to definedness, and then to truth."""

from dataclasses import dataclass, replace
from functools import partial

from gyokan.check.prove import hooks
from gyokan.check.prove.assume import assume, assume_signs, given
from gyokan.check.prove.congruence import sufficient
from gyokan.check.prove.constancy import are_proportional, differ_by_constant
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import SIGNS, convert, difference, entered, variable_for
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.equality import vanishes
from gyokan.check.prove.equations import solutions
from gyokan.check.prove.inequalities import follows, has_signs
from gyokan.check.prove.inverses import DETERMINANT, determinant
from gyokan.check.prove.monotony import from_a_point
from gyokan.check.prove.poly import NEGATIVE, NONNEGATIVE, NONZERO, NULL, POSITIVE, GiveUp, Poly
from gyokan.check.prove.requirements import requirements
from gyokan.check.prove.signs import in_range, is_integer, is_nonnegative, signs_of
from gyokan.check.prove.smt import Formula, Junction, polys_of
from gyokan.check.prove.splitting import choices
from gyokan.check.prove.symbols import opaque, opaque_tree
from gyokan.check.prove.trees import Let, Smooth, Throughout, is_analytic, negation
from gyokan.check.prove.words import TRACE, WORD, squared_norm, transpose
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import bound_by_depth
from gyokan.notation.tree import Expr

_MOST_SPLITS = 4


def shown(context: Context, statement: Expr, env: Env) -> bool:
    """Whether the statement, with all its parts defined, is shown to hold."""
    return _Goals(context).shown(statement, env)


def is_defined(context: Context, expr: Expr, env: Env, *smooth_in: str) -> bool:
    """Whether a tree is shown to have a value, and to be smooth there in the named symbols."""
    return _Goals(context).is_defined(expr, env, *smooth_in)


def holds(context: Context, statement: Expr, env: Env) -> bool:
    """As `shown`, of a statement whose parts are known to be defined."""
    return _Goals(context).holds(statement, env)


@dataclass(frozen=True)
class _Goals:
    context: Context
    splits: int = _MOST_SPLITS  # how many more times cases may be taken
    quick: bool = False  # only what needs no search

    def shown(self, statement: Expr, env: Env) -> bool:
        match statement:
            case t.Implies(left, right):
                suppose = partial(assume, self.context, left, env)
                return given(self.context, suppose, partial(self.shown, right, env))
            case t.Iff(left, right):
                directions = (t.Implies(left, right), t.Implies(right, left))
                return all(self.shown(direction, env) for direction in directions)
            case t.And(statements):
                return all(self.shown(inner, env) for inner in statements)
        if self._is_stated(statement, env):
            return True
        return self.is_defined(statement, env) and self.holds(statement, env)

    def is_defined(self, expr: Expr, env: Env, *smooth_in: str) -> bool:
        try:
            needed = requirements(self.context.declarations, expr, *smooth_in)
        except GiveUp:
            return False
        return all(self.holds(statement, env) for statement in needed)

    def _is_stated(self, statement: Expr, env: Env) -> bool:
        stated = [
            s for s, own in self.context.known.statements if type(s) is type(statement) and not own
        ]
        if env or not stated:
            return False
        return bound_by_depth(statement) in map(bound_by_depth, stated)

    def holds(self, statement: Expr, env: Env) -> bool:
        for attempt in (
            self._directly,
            self._by_congruence,
            self._by_cases,
            self._by_slope,
            self._by_refuting,
        ):
            try:
                if attempt(statement, env):
                    return True
            except GiveUp:
                continue
        return False

    def _directly(self, statement: Expr, env: Env) -> bool:
        context = self.context
        match statement:
            case t.And(statements):
                return all(self.holds(inner, env) for inner in statements)
            case t.Relation():
                return self._compared(statement, env)
            case t.Or():
                return self._some(statement, env)
            case t.Is():
                return self._has_quality(statement, env)
            case t.ForAll():
                return self.holds(statement.body, entered(context, statement, env)[1])
            case Smooth(operand, names):
                return self.is_defined(operand, env, *names)
            case Throughout():
                return self._throughout(statement, env)
            case Let(variable, body, value):
                return self.holds(body, env | {variable.name: convert(context, value, env)})
            case t.Implies(left, right):
                show = partial(self.holds, right, env)
                if context.mentions_random(left, env):
                    return show()
                return given(context, partial(assume, context, left, env), show)
            case t.Independent(symbols):
                stated = [s for s, _ in context.known.statements if isinstance(s, t.Independent)]
                distinct = len(set(symbols)) == len(symbols)
                return distinct and any(set(symbols) <= set(s.symbols) for s in stated)
            case t.Proportional(left, right, names) | t.UpToConstant(left, right, names):
                test = (
                    are_proportional
                    if isinstance(statement, t.Proportional)
                    else differ_by_constant
                )
                sides = convert(context, left, env), convert(context, right, env)
                return test(context, *sides, frozenset(names))
        return False

    def _compared(self, relation: t.Relation, env: Env) -> bool:
        context = self.context
        if relation.operator == "=" and relation.left == relation.right:
            return True
        gap, wanted = difference(context, relation, env), SIGNS[relation.operator]
        if relation.operator == "=":
            return not gap if self.quick else vanishes(context, gap)
        if gap.shape:
            gap = squared_norm(context, gap)
        if self.quick:
            return not signs_of(context, gap) & ~wanted
        return has_signs(context, gap, wanted) or (
            relation.operator in ("<=", ">=") and vanishes(context, gap)
        )

    def _some(self, choice: t.Or, env: Env) -> bool:
        if any(replace(self, quick=True).shown(option, env) for option in choice.statements):
            return True
        if self.quick:
            return False
        formula = self._formula(choice, env)
        if isinstance(formula, Junction) and formula.parts and follows(self.context, formula):
            return True
        return any(replace(self, splits=0).shown(option, env) for option in choice.statements)

    def _formula(self, statement: Expr, env: Env) -> Formula:
        """A formula that implies the statement."""
        match statement:
            case t.And(statements) | t.Or(statements):
                parts = tuple([self._formula(inner, env) for inner in statements])
                return Junction(isinstance(statement, t.And), parts)
            case t.Relation(operator) if replace(self, splits=0).is_defined(statement, env):
                gap = difference(self.context, statement, env)
                if gap.shape is None:
                    return gap, SIGNS[operator]
        return Junction(replace(self, quick=True).shown(statement, env), ())

    def _has_quality(self, statement: t.Is, env: Env) -> bool:
        context, operand = self.context, statement.operand
        if statement.quality == "defined":
            if not is_analytic(operand) or self._is_known_defined(operand, env):
                return True
            return not self.quick and hooks.is_defined(context, operand, env)
        value = convert(context, operand, env)
        if statement.quality == "integer":
            return is_integer(context, value) or (
                not self.quick and is_integer(context, solutions(context).apply(value))
            )
        if statement.quality == "symmetric":
            return vanishes(context, value - transpose(context, value))
        if value.shape is None:
            return has_signs(context, value, POSITIVE)
        signs = definiteness(context, value)
        if signs & NEGATIVE and context.known.equations:
            signs = definiteness(context, solutions(context).apply(value))
        return signs == POSITIVE or (
            not signs & NEGATIVE and has_signs(context, determinant(context, value), NONZERO)
        )

    def _is_known_defined(self, expr: Expr, env: Env) -> bool:
        """Whether it is an instance of an integral, a series or a mean that is said to exist."""
        tree, values = opaque_tree(opaque(self.context, expr, env, None))
        for known in self.context.known.defined:
            known_tree, known_values = opaque_tree(known.poly)
            if known_tree == tree:
                pairs = [(known_values[name], value) for name, value in values.items()]
                chosen = {a.atom: b for a, b in pairs if a.atom in known.variables}
                fixed = all(a == b for a, b in pairs if a.atom not in known.variables)
                if fixed and len(chosen) == len(known.variables) and in_range(self.context, chosen):
                    return True
        return False

    def _throughout(self, statement: Throughout, env: Env) -> bool:
        context = self.context
        lower, upper = (convert(context, end, env) for end in (statement.lower, statement.upper))
        if not is_scalar(statement.variable):
            return False
        point = variable_for(context, env, None, None, integer=False).poly

        def between() -> None:
            if is_nonnegative(context, upper - lower):
                assume_signs(context, point - lower, NONNEGATIVE)
                assume_signs(context, upper - point, NONNEGATIVE)
            else:
                assume_signs(context, (point - lower) * (upper - point), NONNEGATIVE)

        inner = env | {statement.variable.name: point}
        return given(context, between, partial(self.holds, statement.body, inner))

    def _by_congruence(self, statement: Expr, env: Env) -> bool:
        if self.quick or not isinstance(statement, t.Relation) or statement.operator != "=":
            return False
        parts = sufficient(statement.left, statement.right)
        return any(replace(self, splits=min(self.splits, 1)).holds(part, env) for part in parts)

    def _by_slope(self, statement: Expr, env: Env) -> bool:
        if self.quick or self.splits < 2 or not self.context.patient:
            return False
        if not isinstance(statement, t.Relation) or statement.operator in ("=", "!="):
            return False
        inner = replace(self, splits=self.splits - 2)
        for start, slope in from_a_point(self.context, statement):
            if replace(self, splits=0).shown(start, env) and inner.holds(slope, env):
                self.context.methods.add("derivatives")
                return True
        return False

    def _by_refuting(self, statement: Expr, env: Env) -> bool:
        """Were it otherwise, the matrix equations would make zero of something that is not."""
        context = self.context
        if self.quick or not self.splits or not isinstance(statement, t.Relation):
            return False
        if statement.operator not in ("=", "!="):
            return False
        gap = difference(context, statement, env)
        of_matrices = gap.shape or any(equation.poly.shape for equation in context.known.equations)
        if not of_matrices or context.is_random(gap.names):
            return False
        if statement.operator == "=" and all(atom.kind is not DETERMINANT for atom in gap.atoms):
            return False

        def some_length_vanishes() -> bool:
            strict = [f for f, signs in context.known.facts if not signs & NULL and not f.variables]
            lengths = [f for f in strict if any(atom.kind in (WORD, TRACE) for atom in f.atoms)]
            return any(vanishes(context, length) for length in lengths)

        suppose = partial(assume, context, negation(statement), env)
        return given(context, suppose, some_length_vanishes)

    def _by_cases(self, statement: Expr, env: Env) -> bool:
        if self.quick or not self.splits:
            return False
        polys: list[Poly]
        match statement:
            case t.Relation():
                polys = [difference(self.context, statement, env)]
            case t.Or():
                polys = list(polys_of(self._formula(statement, env)))
            case t.Is("integer"):
                polys = []
            case _:
                return False  # a constant, above all, might differ from case to case
        show = partial(replace(self, splits=self.splits - 1).holds, statement, env)
        choice = next(choices(self.context, statement, env, polys), None)
        if choice is None or not all(given(self.context, case, show) for case in choice):
            return False
        self.context.methods.add("cases")
        return True
