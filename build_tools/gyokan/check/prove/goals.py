"""Showing statements. `shown` is the entry: it sees to definedness, and then to truth."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gyokan.check.prove import hooks
from gyokan.check.prove.assume import Contradiction, assume, assume_signs
from gyokan.check.prove.congruence import sufficient
from gyokan.check.prove.constancy import are_proportional, differ_by_constant
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import SIGNS, convert, difference, end_of, variable_for
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.equality import vanishes
from gyokan.check.prove.equations import solutions
from gyokan.check.prove.inequalities import follows, has_signs
from gyokan.check.prove.inverses import DETERMINANT, determinant
from gyokan.check.prove.monotony import from_a_point
from gyokan.check.prove.poly import NEGATIVE, NONNEGATIVE, NONZERO, NULL, POSITIVE, GiveUp, Poly
from gyokan.check.prove.requirements import (
    Let,
    Smooth,
    Throughout,
    is_analytic,
    negation,
    requirements,
)
from gyokan.check.prove.signs import in_range, is_integer, is_nonnegative, signs_of
from gyokan.check.prove.smt import Formula, Junction, polys_of
from gyokan.check.prove.splitting import choices
from gyokan.check.prove.symbols import opaque
from gyokan.check.prove.words import TRACE, WORD, product, trace, transpose
from gyokan.notation import tree as t
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import bound_by_depth, free_names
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
                return self._given(lambda: assume(self.context, left, env), self.shown, right, env)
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

    def _given(
        self, suppose: Callable[[], None], show: Callable[[Expr, Env], bool], goal: Expr, env: Env
    ) -> bool:
        with self.context.supposing():
            try:
                suppose()
            except Contradiction:
                return True
            return show(goal, env)

    def holds(self, statement: Expr, env: Env) -> bool:
        for attempt in (
            self._directly,
            self._by_parts,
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
            case t.ForAll(variable, body, lower, upper):
                ends = end_of(context, lower, env), end_of(context, upper, env)
                index = variable_for(context, env, *ends)
                return self.holds(body, env | {variable.name: index.poly})
            case Smooth(operand, names):
                return self.is_defined(operand, env, *names)
            case Throughout():
                return self._throughout(statement, env)
            case Let(variable, body, value):
                return self.holds(body, env | {variable.name: convert(context, value, env)})
            case t.Implies(left, right):
                if context.is_random(free_names(left)):
                    return self.holds(right, env)
                return self._given(lambda: assume(context, left, env), self.holds, right, env)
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
            gap = trace(context, product(context, transpose(context, gap), gap))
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
            if is_integer(context, value) or self.quick:
                return is_integer(context, value)
            return is_integer(context, solutions(context).apply(value))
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
        tree, values, _ = opaque(self.context, expr, env, None).atoms[0].args
        for known in self.context.known.defined:
            known_tree, known_values, _ = known.poly.atoms[0].args
            if known_tree == tree:
                pairs = list(zip(known_values, values, strict=True))
                chosen = {a.atom: b for a, b in pairs if a.atom in known.variables}
                fixed = all(a == b for a, b in pairs if a.atom not in known.variables)
                if fixed and len(chosen) == len(known.variables) and in_range(self.context, chosen):
                    return True
        return False

    def _throughout(self, statement: Throughout, env: Env) -> bool:
        context = self.context
        lower, upper = (
            convert(context, statement.lower, env),
            convert(context, statement.upper, env),
        )
        if shape_of(statement.variable) != (t.ONE, t.ONE):
            return False
        point = variable_for(context, env, None, None, integer=False).poly

        def between() -> None:
            if is_nonnegative(context, upper - lower):
                assume_signs(context, point - lower, NONNEGATIVE)
                assume_signs(context, upper - point, NONNEGATIVE)
            else:
                assume_signs(context, (point - lower) * (upper - point), NONNEGATIVE)

        inner = env | {statement.variable.name: point}
        return self._given(between, self.holds, statement.body, inner)

    def _by_parts(self, statement: Expr, env: Env) -> bool:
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
        with context.supposing():
            try:
                assume(context, negation(statement), env)
            except Contradiction:
                return True
            strict = [fact for fact, signs in context.known.facts if not signs & NULL]
            lengths = [
                f
                for f in strict
                if not f.variables and any(a.kind in (WORD, TRACE) for a in f.atoms)
            ]
            return any(vanishes(context, length) for length in lengths)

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
        inner = replace(self, splits=self.splits - 1)
        choice = next(choices(self.context, statement, env, polys), None)
        if choice is None or not all(self._given(c, inner.holds, statement, env) for c in choice):
            return False
        self.context.methods.add("cases")
        return True
