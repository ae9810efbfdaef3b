"""Conditions that bound one symbol by earlier ones, which a draw can meet by construction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gyokan.check.probe.arithmetic.domains import Domain
from gyokan.check.probe.arithmetic.matrices import Matrix
from gyokan.check.probe.arithmetic.meter import Undefined
from gyokan.check.probe.evaluation.scope import Index, Scope
from gyokan.check.probe.evaluation.structure import Names
from gyokan.notation import tree as t
from gyokan.notation.traversal import children, free_in
from gyokan.notation.tree import Expr

MIRRORED = {"=": "=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
Ranges = tuple[t.Ranged, ...]
Domains = dict[tuple[Index, tuple[int, int]], Domain]


def conjuncts(statement: Expr, ranges: Ranges = ()) -> Iterator[tuple[Expr, Ranges]]:
    """The parts that must all hold, each with the ranges that it holds over."""
    if isinstance(statement, t.And):
        for part in statement.statements:
            yield from conjuncts(part, ranges)
    elif isinstance(statement, t.ForAll):
        yield from conjuncts(statement.body, (*ranges, statement))
    else:
        yield statement, ranges


@dataclass(frozen=True)
class Bound:
    """`subject operator others[0]`; or with "in", one of `others`; or "integer"."""

    subject: t.Symbol | t.Entry
    operator: str
    others: tuple[Expr, ...]
    ranges: Ranges

    @property
    def symbol(self) -> t.Symbol:
        symbol = self.subject.operand if isinstance(self.subject, t.Entry) else self.subject
        assert isinstance(symbol, t.Symbol)
        return symbol

    def needs(self) -> Names:
        ends = [end for each in self.ranges for end in (each.lower, each.upper)]
        places = [*children(self.symbol)]
        places += children(self.subject)[1:] if isinstance(self.subject, t.Entry) else []
        return free_in([*self.others, *ends, *places]) - {r.variable.name for r in self.ranges}


def _readings(statement: Expr) -> Iterator[tuple[Expr, str, tuple[Expr, ...]]]:
    match statement:
        case t.Relation(operator, left, right) if operator in MIRRORED:
            yield left, operator, (right,)
            yield right, MIRRORED[operator], (left,)
        case t.Is("integer", operand):
            yield operand, "integer", ()
        case t.Or(options) if options:
            equations = [o for o in options if isinstance(o, t.Relation) and o.operator == "="]
            if len(equations) == len(options) and len({each.left for each in equations}) == 1:
                yield equations[0].left, "in", tuple(each.right for each in equations)


def bounds_in(statement: Expr, ranges: Ranges) -> Iterator[Bound]:
    for subject, operator, others in _readings(statement):
        symbol = subject.operand if isinstance(subject, t.Entry) else subject
        if isinstance(symbol, t.Symbol) and isinstance(subject, t.Symbol | t.Entry):
            yield Bound(subject, operator, others, ranges)


def domains_from(bounds: Sequence[Bound], whole: Domain, scope: Scope) -> Domains:
    """The domains of those entries of one symbol that some bound narrows."""
    domains: Domains = {}
    for bound in bounds:
        if bound.operator == "=" and not whole.integer:
            continue  # the solver's work, since it may do better to move the other side
        for inner in scope.over(bound.ranges):
            place = (0, 0)
            if isinstance(bound.subject, t.Entry):
                row, column = inner.index((bound.subject.row, bound.subject.column))
                place = row - 1, column - 1
            key = inner.index(bound.symbol.indices), place
            others = tuple(map(inner.paid_value, bound.others))
            domain = domains.get(key, whole)
            if any(type(other) is Matrix for other in others):
                continue
            if bound.operator == "integer":
                domain = replace(domain, integer=True)
            elif bound.operator == "in":
                domain = replace(domain, values=others)
            else:
                domain = domain.narrowed(bound.operator, others[0])
            if domain.low is not None and domain.high is not None and domain.low > domain.high:
                raise Undefined
            domains[key] = domain
    return domains
