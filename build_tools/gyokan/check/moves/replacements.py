"""What an equation lets a line do: either way round, at other symbols, or solved for one part."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from gyokan.check.document import Equation
from gyokan.check.facts import same_names, stand_in
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Setting
from gyokan.check.moves.rules.names import in_scope
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.rules.sums import last_term
from gyokan.check.moves.terms import (
    add,
    bare,
    factors,
    is_zero,
    negate,
    opposite,
    over,
    symbolic_factors,
    terms,
    times,
    value_of,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.formula import Formula
from gyokan.notation.lines import read_chain, read_statement
from gyokan.notation.shapes import is_scalar
from gyokan.notation.syntax.calls import defined
from gyokan.notation.traversal import (
    SubstitutionError,
    free_in,
    free_names,
    map_children,
    substitute,
)
from gyokan.notation.tree import Expr

_MARK = "#any"
REARRANGED = 0.5  # the least oddness of an equation that is used in another form than its own

Forms = Callable[[Expr], Iterable[Expr]]  # other ways to write a side, in which it is known too


@dataclass(frozen=True)
class Replacement:
    """`old` may become `new`. A variable that `old` leaves open takes its value from `usual`."""

    old: Expr
    new: Expr
    source: str
    oddness: float = 0
    exact: bool = True
    variables: frozenset[str] = frozenset()
    usual: tuple[tuple[str, Expr], ...] = ()
    random: frozenset[str] = frozenset()  # the variables that stand for something random
    with_law: frozenset[str] = frozenset()
    about: Expr | None = None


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
        body = substitute(statement.body, {statement.variable.name: index})
        yield from ((a, b, exact, indices | {index.name}) for a, b, exact, indices in _sides(body))
    elif isinstance(statement, t.And):
        yield from (found for part in statement.statements for found in _sides(part))
    elif isinstance(statement, t.Relation) and statement.operator != "!=":
        yield statement.left, statement.right, statement.operator == "=", frozenset()
        whole, written = statement.left, statement.right
        if (
            statement.operator == "="
            and isinstance(whole, t.Symbol)
            and isinstance(written, t.Matrix)
        ):
            for i, row in enumerate(written.cells, 1):
                for j, cell in enumerate(row if all(map(is_scalar, row)) else (), 1):
                    yield t.Entry(whole, t.number(i), t.number(j)), cell, True, frozenset()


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
        Replacement(old, new, "", oddness, True, indices)
        for condition in setting.scope.conditions()
        for left, right, exact, indices in _sides(condition)
        if exact
        for old, new, oddness in _pairs(bare(left), bare(right), exact=True, forms=forms)
    )


def from_definitions(setting: Setting) -> list[Replacement]:
    """A defined symbol, such as a mean, solved for the sum in it."""
    found = []
    for definition in (d for d in setting.definitions if not d.parameters):
        name, body = defined(definition, (), {}), in_scope(definition.written, setting)
        found += [
            Replacement(part, value, definition.tex.strip(), 0.3, about=name)
            for part, value in _solved(body, name)
            if isinstance(part, t.Ranged) and key(part) != key(body)
        ]
    return _distinct(found)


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
        random = frozenset(name + _MARK for name in names if declared[name].kind == "random")
        with_law = frozenset(name + _MARK for name in names if declared[name].law)
        readings = [(own, indices)] if len(own) == len(names) else []
        if equation.kind == "fact":
            fixed = _fixed_names(equation, setting) & own.keys()
            general = marked | {name: own[name] for name in fixed}
            readings.append((general, indices | {n + _MARK for n in names if n not in fixed}))
        for values, variables in readings:
            with suppress(SubstitutionError):
                sides = [in_scope(substitute(side, values), setting) for side in (left, right)]
                result += [
                    Replacement(
                        old, new, equation.tex, oddness, exact, variables, usual, random, with_law
                    )
                    for old, new, oddness in _pairs(*sides, exact=exact, forms=forms)
                    if values is own or not _fits_anything(old)
                ]
    return _distinct(result)


def _fixed_names(equation: Equation, setting: Setting) -> frozenset[str]:
    """Other values would not meet the laws, equations or assumptions that a fact here rests on."""
    assert equation.scope is not None
    if not all(
        setting.declared.get(name) is found for name, found in equation.scope.declarations().items()
    ):
        return frozenset()
    assumed = filter(None, map(formula_of, equation.assumptions))
    laws = [found for found in setting.declared.values() if found.law]
    return frozenset(found.name for found in laws) | free_in(
        [
            *(found.law.density for found in laws if found.law),
            *(formula.links[0].tree for formula in assumed),
            *(c for c in setting.scope.conditions() if any(exact for _, _, exact, _ in _sides(c))),
        ]
    )


def _distinct(found: Iterable[Replacement]) -> list[Replacement]:
    """A number is left as it is: it could be replaced anywhere."""
    kept: dict[tuple[int, int], Replacement] = {}
    for rule in sorted(found, key=lambda rule: rule.oddness):
        if value_of(rule.old) is None and not isinstance(rule.old, t.Filled):
            kept.setdefault((key(rule.old), key(rule.new)), rule)
    return list(kept.values())


def _fits_anything(expr: Expr) -> bool:
    inner = expr.operand if isinstance(expr, t.Transpose | t.Negate | t.Inverse) else expr
    return isinstance(inner, t.Symbol)


def _pairs(
    left: Expr, right: Expr, *, exact: bool, forms: Forms
) -> Iterator[tuple[Expr, Expr, float]]:
    """With how odd each is: the further from the equation as it is stated, the more."""
    yield left, right, 0
    yield right, left, 0.1
    if isinstance(left, t.Relation):
        return
    for side, other in ((left, right), (right, left)):
        shorter = [(0.2, form) for form in last_term(side)] if isinstance(side, t.Sum) else []
        tidied = [(0.6 * moves, form) for moves, form in enumerate(forms(side), 1)]
        for oddness, form in ((0.0, side), *shorter, *tidied):
            yield form, other, oddness
            for part, value in _solved(form, other) if exact else ():
                yield part, value, oddness + REARRANGED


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
                    yield part, merged_powers(times(over(t.ONE, weight), rest))
