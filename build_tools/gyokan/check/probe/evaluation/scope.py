"""The values of names, and evaluation of a tree under them by a table of rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import is_
from typing import Any

from flint import fmpq

from gyokan.check.probe.arithmetic.matrices import Value
from gyokan.check.probe.arithmetic.meter import Undefined, meter
from gyokan.check.probe.arithmetic.scalars import integer
from gyokan.check.probe.evaluation.structure import weight
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, free_names
from gyokan.notation.tree import Expr

Index = tuple[int, ...]
Member = tuple[str, Index]
Rule = Callable[[Any, "Scope"], Value]
Rules = Mapping[type[Expr], Rule]


class Scope:
    """A family's value is a dict by index. Bound names are added to `values` as they are met."""

    __slots__ = ("memory", "outcome", "reads", "rules", "values")

    def __init__(self, rules: Rules, values: dict[str, Any]) -> None:
        self.rules = rules
        self.values = values
        self.memory: dict[Expr, tuple[list[Any], Value]] = {}
        # What chance has decided so far, by source of randomness.
        self.outcome: dict[Any, Any] = {}
        # When this is a list, it collects the members that are looked up.
        self.reads: list[Member] | None = None

    def value(self, expr: Expr) -> Value:
        return self.rules[type(expr)](expr, self)

    def paid_value(self, expr: Expr) -> Value:
        """The value, for a loop or a caller: rules pay only for what they repeat."""
        meter.spend(weight(expr))
        return self.rules[type(expr)](expr, self)

    def binding(self, values: Mapping[str, Any]) -> "Scope":
        """A scope that shares this one's memory, with some names changed."""
        inner = Scope(self.rules, {**self.values, **values})
        inner.memory, inner.outcome, inner.reads = self.memory, self.outcome, self.reads
        return inner

    def with_own_memory(self, values: Mapping[str, Any] | None = None) -> "Scope":
        inner = self.binding(values or {})
        inner.memory = {}
        return inner

    def changed(self, member: Member, value: Any) -> dict[str, Any]:
        """The binding that gives one symbol, or one member of a family, another value."""
        name, index = member
        return {name: {**self.values[name], index: value} if index else value}

    def function_of(self, variable: t.Symbol, body: Expr) -> Callable[[Value], Value]:
        inner = self.binding({})
        values, name = inner.values, variable.name

        def function(argument: Value) -> Value:
            values[name] = argument
            return inner.paid_value(body)

        return function

    def integer(self, expr: Expr) -> int:
        return integer(self.value(expr))

    def size(self, expr: Expr) -> int:
        if (size := self.integer(expr)) < 1:
            raise Undefined
        return size

    def index(self, indices: Sequence[Expr]) -> Index:
        return tuple([self.integer(index) for index in indices])

    def member(self, name: str, indices: Sequence[Expr]) -> Any:
        index = self.index(indices) if indices else ()
        if self.reads is not None:
            self.reads.append((name, index))
        found = self.values[name].get(index) if index else self.values[name]
        if found is None:
            raise Undefined
        return found

    def between(self, lower: Expr, upper: Expr) -> range:
        """Empty when upper = lower - 1, and undefined below that."""
        first, last = self.integer(lower), self.integer(upper)
        if last < first - 1:
            raise Undefined
        meter.spend(last - first + 1)
        return range(first, last + 1)

    def over(self, ranges: Sequence[Any]) -> Iterator["Scope"]:
        """A scope for each way through nested ranges, each with a variable and two ends."""
        if not ranges:
            yield self
            return
        outer = ranges[0]
        first, last = self.integer(outer.lower), self.integer(outer.upper)
        meter.spend(3 * max(last - first + 1, 0))
        for value in range(first, last + 1):
            yield from self.binding({outer.variable.name: fmpq(value)}).over(ranges[1:])


@cached_on_node
def _inputs(expr: Expr) -> tuple[str, ...]:
    return tuple(free_names(expr))


def remembered(rule: Rule, by_outcome: bool = True) -> Rule:
    """Reuse a node's last value while its inputs are the very same objects."""

    def lookup(expr: Expr, scope: Scope) -> Value:
        inputs = [*map(scope.values.get, _inputs(expr))]
        if by_outcome:
            inputs.append(scope.outcome or None)
        known = scope.memory.get(expr)
        if known is not None and scope.reads is None and all(map(is_, known[0], inputs)):
            return known[1]
        value = rule(expr, scope)
        scope.memory[expr] = inputs, value
        return value

    return lookup
