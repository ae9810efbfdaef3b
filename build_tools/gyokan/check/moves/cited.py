"""Using a cited equation: in either direction, at other symbols, or solved for one part."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from gyokan.check.document import Equation
from gyokan.check.facts import same_names, stand_in
from gyokan.check.moves.likeness import head, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.names import in_scope
from gyokan.check.moves.operators import last_term, tidy_indices
from gyokan.check.moves.patterns import Binding, Pattern
from gyokan.check.moves.powers import merged_powers
from gyokan.check.moves.terms import (
    PRODUCTS,
    Factor,
    add,
    bare,
    coefficient,
    factors,
    is_zero,
    negate,
    opposite,
    over,
    put,
    rational,
    symbolic_factors,
    terms,
    times,
    value_of,
    with_factors,
    with_operands,
    without,
    zero_like,
)
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.formula import Formula
from gyokan.notation.lines import read_chain, read_statement
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import SubstitutionError, free_names, map_children, substitute
from gyokan.notation.tree import ONE, Expr

_MARK = "#any"

Forms = Callable[[Expr], Iterable[Expr]]  # other ways to write a side, in which it is known too


@dataclass(frozen=True)
class Replacement:
    """`old` may become `new`. A variable that `old` leaves open takes its value from `usual`."""

    old: Expr
    new: Expr
    source: str
    exact: bool = True
    variables: frozenset[str] = frozenset()
    usual: tuple[tuple[str, Expr], ...] = ()


def formula_of(equation: Equation) -> Formula | None:
    if equation.scope is None:
        return None
    try:
        return read_statement(equation.tex, equation.scope)
    except NotationError:
        (formula,) = read_chain([equation.tex], equation.scope)
        return formula if isinstance(formula, Formula) else None


def _sides(statement: Expr) -> Iterator[tuple[Expr, Expr, bool, frozenset[str]]]:
    """Each pair of sides, whether they are equal, and the indices that it holds for."""
    if isinstance(statement, t.ForAll):
        index = t.Symbol(statement.variable.name + _MARK)
        for *found, indices in _sides(substitute(statement.body, {statement.variable.name: index})):
            yield *found, indices | {index.name}  # type: ignore[misc]
    elif isinstance(statement, t.And):
        yield from (found for part in statement.statements for found in _sides(part))
    elif isinstance(statement, t.Relation) and statement.operator != "!=":
        yield statement.left, statement.right, statement.operator == "=", frozenset()


def _statement_of(formula: Formula) -> Expr:
    """A fact that joins two lines is kept as a relation, `=` if it is exact."""
    first, last = formula.links[0], formula.links[-1]
    is_exact = last.relation in ("=", "iff") and not last.plus_constant
    return (
        first.tree
        if first is last
        else t.Relation("=" if is_exact else "<=", first.tree, last.tree)
    )


def from_conditions(setting: Setting, forms: Forms) -> list[Replacement]:
    """The equations under `let`."""
    return _distinct(
        Replacement(old, new, "", True, indices)
        for condition in setting.scope.conditions()
        for left, right, exact, indices in _sides(condition)
        if exact
        for old, new in _pairs(bare(left), bare(right), exact=True, forms=forms)
    )


def from_equation(equation: Equation, setting: Setting, forms: Forms) -> list[Replacement]:
    """At this page's symbols of the same name, and then, for a general fact, at any."""
    formula, home = formula_of(equation), equation.scope
    if formula is None or home is None:
        return []
    result: list[Replacement] = []
    declared = home.declarations()
    for left, right, exact, indices in _sides(_statement_of(formula)):
        if not exact and setting.relation == "=":
            continue
        names = sorted((free_names(left) | free_names(right)) & declared.keys())
        marked = {name: stand_in(replace(declared[name], name=name + _MARK)) for name in names}
        marked = {n: map_children(v, partial(substitute, values=marked)) for n, v in marked.items()}
        own = {name: stand_in(d) for name, d in same_names(home, setting.scope, names).items()}
        usual = tuple((name + _MARK, value) for name, value in own.items())
        readings = [(own, indices)] if len(own) == len(names) else []
        if equation.kind == "fact" and (not equation.assumptions or home is not setting.scope):
            readings.append((marked, indices | {name + _MARK for name in names}))
        for values, variables in readings:
            with suppress(SubstitutionError):
                sides = [in_scope(substitute(side, values), setting) for side in (left, right)]
                result += [
                    Replacement(old, new, equation.tex, exact, variables, usual)
                    for old, new in _pairs(*sides, exact=exact, forms=forms)
                    if values is own or not _fits_anything(old)
                ]
    return _distinct(result)


def _distinct(found: Iterable[Replacement]) -> list[Replacement]:
    """A number is left as it is: it could be replaced anywhere."""
    kept: dict[tuple[int, int], Replacement] = {}
    for rule in found:
        if value_of(rule.old) is None and not isinstance(rule.old, t.Filled):
            kept.setdefault((key(rule.old), key(rule.new)), rule)
    return list(kept.values())


def _fits_anything(expr: Expr) -> bool:
    inner = expr.operand if isinstance(expr, t.Transpose | t.Negate | t.Inverse) else expr
    return isinstance(inner, t.Symbol)


def _pairs(left: Expr, right: Expr, *, exact: bool, forms: Forms) -> Iterator[tuple[Expr, Expr]]:
    yield left, right
    yield right, left
    if isinstance(left, t.Relation):
        return
    for side, other in ((left, right), (right, left)):
        shorter = list(last_term(side)) if isinstance(side, t.Sum) else []
        for form in (side, *forms(side), *shorter):
            assert isinstance(form, Expr)
            yield form, other
            yield from _solved(form, other) if exact else ()


def _solved(side: Expr, other: Expr) -> Iterator[tuple[Expr, Expr]]:
    """Each term of a side, and each factor of that, in terms of all the rest."""
    items = terms(side)
    for position, term in enumerate(items):
        rest = add([other, *(negate(item) for i, item in enumerate(items) if i != position)])
        found = list(enumerate(factors(term)))
        choices = [[i] for i, (tree, up) in found if up > 0 and is_scalar(tree) and is_scalar(term)]
        choices.append([i for i, (tree, _) in found if not is_scalar(tree)])
        choices.append([i for i, factor in found if factor in symbolic_factors(term)])
        for chosen in filter(None, choices):
            weight = without(term, chosen)
            part = without(term, [i for i, _ in found if i not in chosen])
            part = part.operand if isinstance(part, t.Negate) else part
            if is_scalar(weight) and not is_zero(weight):
                if value_of(weight) in (1, -1):
                    yield part, rest if value_of(weight) == 1 else opposite(rest)
                else:
                    yield part, merged_powers(over(rest, weight))


def _value(rule: Replacement, found: Binding) -> Expr | None:
    values = {**dict(rule.usual), **found}
    if (free_names(rule.new) & rule.variables) - values.keys():
        return None
    try:
        return tidy_indices(put(rule.new, values)) if rule.variables else rule.new
    except SubstitutionError:
        return None


def _fits(rule: Replacement, expr: Expr) -> Iterator[Expr]:
    old, pattern = rule.old, Pattern(rule.variables)
    if isinstance(old, PRODUCTS):
        for side in (1, -1) if isinstance(expr, PRODUCTS) else ():
            wanted = [Factor(tree, own * side) for tree, own in symbolic_factors(old)]
            for found, taken in pattern.factors(wanted, factors(expr), {}):
                new = _value(rule, found)
                if new and not (side < 0 and is_zero(new)):
                    yield _in_product(expr, taken, new, side, rule)
    elif isinstance(old, t.Add) and isinstance(expr, t.Add) and len(old.terms) < len(expr.terms):
        for sign in (1, -1):
            wanted_terms = terms(old if sign > 0 else opposite(old))
            for found, taken in pattern.some(wanted_terms, expr.terms, {}):
                if new := _value(rule, found):
                    changes = dict.fromkeys(taken, zero_like(expr))
                    yield with_operands(
                        expr, changes | {min(taken): new if sign > 0 else negate(new)}
                    )
    elif rule.variables and (head(old) == head(expr) or isinstance(old, t.Symbol)):
        yield from filter(None, (_value(rule, found) for found in pattern.match(old, expr, {})))
    elif key(old) == key(expr):
        yield rule.new
    elif isinstance(old, t.Add) and key(opposite(old)) == key(expr):
        yield negate(rule.new)


def _in_product(
    expr: Expr, taken: tuple[int, ...], new: Expr, side: int, rule: Replacement
) -> Expr:
    matrices = [position for position in taken if not is_scalar(factors(expr)[position].tree)]
    home = min(matrices or taken)
    value = new if factors(expr)[home].side == side else over(ONE, new)
    result = with_factors(expr, dict.fromkeys(taken, ONE) | {home: value})
    number = coefficient(rule.old) ** -side
    return result if number == 1 else times(rational(number), result)


def use_cited(expr: Expr, setting: Setting) -> Rewrites:
    for rule in setting.replacements:
        if free_names(rule.old) - rule.variables <= free_names(expr):
            for new in islice(_fits(rule, expr), 2):
                if shape_of(new) == shape_of(expr) or is_zero(new):
                    yield Rewrite(
                        zero_like(expr) if is_zero(new) else new, None, (rule.source,), rule.exact
                    )
