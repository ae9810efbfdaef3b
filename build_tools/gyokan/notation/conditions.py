"""Reads the items of `let` into a scope."""

from collections.abc import Callable
from dataclasses import replace

from gyokan.notation import tree as t
from gyokan.notation.alphabet import is_bold
from gyokan.notation.declarations import Declaration, Law, Support
from gyokan.notation.definitions import extent_of, map_support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.forms import MIRRORED
from gyokan.notation.lexer import tokenize
from gyokan.notation.lowering import instantiate, lower
from gyokan.notation.scope import REALS, Definition, Key, Scope, is_callable, symbol_of
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.syntax import calls, sets, statements, symbols
from gyokan.notation.syntax.bars import split_arguments
from gyokan.notation.syntax.names import (
    NewName,
    Written,
    as_written,
    new_name,
    resolve,
    take_written,
)
from gyokan.notation.syntax.parser import Parser
from gyokan.notation.tokens import Token, Tokens, by_commas, flatten, span_of, spell, split
from gyokan.notation.traversal import (
    free_in,
    free_names,
    fresh_variable,
    plain_name,
    substitute,
    walk,
)
from gyokan.notation.tree import Expr

_IN = Token("sign", r"\in", (0, 0))


def declare(tex: str, scope: Scope, with_definitions: Callable[[], Scope]) -> tuple[str, ...]:
    """Add one item of `let` to the scope, and give the names that it declares.

    `with_definitions` gives the scope as the body will leave it, where `\\sim` finds its density.
    """
    tokens = tokenize(tex, scope.macros)
    if not tokens:
        raise NotationError("syntax", None, "this condition is empty", "remove it")
    item = _Item(scope, statements.quantified(Parser((), scope), tokens), with_definitions)
    item.read()
    return tuple(item.names)


def _is_constant(side: Tokens, sides: list[Tokens]) -> bool:
    """`\\theta < \\pi` speaks of the constant; `0 < \\pi < 1` and `d, e > 0` of a symbol."""
    written = as_written(side)
    if not written or written.whole() not in symbols.CONSTANTS:
        return False
    others = [other for other in sides if other is not side]
    if side is sides[0] or side is sides[-1]:
        return any(token.kind == "name" for other in others for token in flatten(other))
    return any(map(as_written, others))


class _Item:
    def __init__(
        self, scope: Scope, ranged: statements.Quantified, with_definitions: Callable[[], Scope]
    ) -> None:
        self._scope, self._ranged, self._with_definitions = scope, ranged, with_definitions
        self._parser = Parser((), ranged.scope)
        self.names: list[str] = []

    def read(self) -> None:
        tokens = self._ranged.tokens
        if tokens[-1].word == "density":
            for i in range(len(tokens) - 1):
                if tokens[i].is_bracket:
                    start = max((j + 1 for j in range(i) if tokens[j].text == ","), default=0)
                    self._density(tokens[start:i], tokens[i].inner)
            if not self.names:
                raise NotationError(
                    "syntax",
                    span_of(tokens),
                    "name the density's variables",
                    r"write `p(x) \text{ density}`",
                )
        elif any(token.text in statements.OR for token in tokens):
            self._require(statements.unquantified(self._parser, tokens))
        else:
            for clause in statements.clauses(tokens):
                self._clause(clause)
        for letter, index in self._ranged.ranges.items():
            self._default_range(letter, Support(index.lower, index.upper, integer=True))

    def _default_range(self, letter: str, support: Support) -> None:
        """A family gives its index a range; a mere condition does so only if nothing else has."""
        supports = self._scope.supports
        if letter not in supports or (
            self._scope.meanings.get((letter, 0)) and supports[letter] == support
        ):
            supports[letter] = support
        elif self.names and supports[letter] != support:
            supports[letter] = None

    def _clause(self, tokens: Tokens) -> None:
        sides, relations = split(tokens, statements.RELATIONS)
        rules = {r"\in": self._member, r"\colon": self._mapping, r"\sim": self._distributed}
        if len(relations) == 1 and relations[0].text in rules:
            for subject in by_commas(sides[0]):
                rules[relations[0].text](subject, sides[1])
            return
        if relations and all(relation.text in statements.COMPARISONS for relation in relations):
            self._declare_new_reals(sides)
        statement = statements.unquantified(self._parser, tokens)
        for part in statement.statements if isinstance(statement, t.And) else (statement,):
            self._require(part)

    def _require(self, statement: Expr) -> None:
        core = lower(self._parser.chain.fitter.finish(statement))
        condition = lower(self._ranged.for_all(core))
        if condition not in self._scope.own_conditions:
            self._scope.own_conditions.append(condition)
        self._narrow_by(core)

    def _narrow_by(self, core: Expr) -> None:
        if isinstance(core, t.Relation) and core.operator not in ("=", "!="):
            self._narrow(core.left, (core.operator, core.right))
            self._narrow(core.right, (MIRRORED[core.operator], core.left))

    def _narrow(self, subject: Expr, bound: sets.Bound) -> None:
        if not isinstance(subject, t.Symbol) or subject.name in free_names(bound[1]):
            return
        key = next((k for k, d in self._scope.keyed_declarations() if d.name == subject.name), None)
        if key and not key[1] and (support := self._scope.support(key[0])):
            self._scope.supports[key[0]] = sets.narrowed(support, bound)

    def _new_name(self, tokens: Tokens) -> NewName:
        written = as_written(tokens)
        if written is None or written.power:
            message = f"expected a name to declare, not `{spell(tokens)}`"
            raise NotationError("syntax", span_of(tokens), message)
        return self._name_of(written)

    def _name_of(self, written: Written) -> NewName:
        return new_name(written, set(self._ranged.ranges))

    def _add(self, name: NewName, declaration: Declaration, support: Support = REALS) -> t.Symbol:
        ranges = tuple(self._ranged.ranges[letter] for letter in name.letters)
        if len(ranges) < len(self._ranged.ranges) and name.key[1] == 0 and "_" in name.tex:
            message = f"the subscript of `{name.tex}` is not made of the indices that have ranges"
            raise NotationError(
                "syntax", None, message, r"write `x_n \in \mathbb{R} \quad (n = 1, \dots, N)`"
            )
        self._need_unspoken(name)
        declaration = replace(declaration, name=self._scope.unused_name(name.tex), ranges=ranges)
        self._scope.add(name.key, declaration)
        if not ranges and not is_callable(declaration):
            self._scope.supports[name.key[0]] = support
        for size in (declaration.rows, declaration.columns):
            if whole_number(size) is None:
                self._require_once(t.Relation(">=", size, t.ONE))
        self.names.append(name.tex)
        return symbol_of(declaration)

    def _need_unspoken(self, name: NewName) -> None:
        """A reader takes one name for one symbol throughout a `let`."""
        own = (found for meanings in self._scope.meanings.values() for found in meanings)
        extents = (tree for d in own if isinstance(d, Declaration) for tree in extent_of(d))
        trees = [*self._scope.own_conditions, *extents]
        outer = self._scope.parent.lookup(name.key) if self._scope.parent else ()
        hidden = {found.name for found in outer if isinstance(found, Declaration)}
        constant = None if name.key[1] else symbols.CONSTANTS.get(name.key[0])
        if hidden & free_in(trees) or (constant and any(constant in walk(e) for e in trees)):
            message = f"an earlier condition of this `let` speaks of another `{name.tex}`"
            raise NotationError("redeclared", None, message, "move this declaration above it")

    def _require_once(self, condition: Expr) -> None:
        if condition not in self._scope.conditions():
            is_indexed = any("#" in name for name in free_names(condition))
            self._scope.own_conditions.append(
                self._ranged.for_all(condition) if is_indexed else condition
            )

    def _own(self, key: Key) -> Declaration | None:
        found = self._scope.meanings.get(key, ())
        return found[0] if found and isinstance(found[0], Declaration) else None

    def _declare_new_reals(self, sides: list[Tokens]) -> None:
        parts = [
            part for side in sides if not _is_constant(side, sides) for part in by_commas(side)
        ]
        for written in filter(None, map(as_written, parts)):
            is_plain = spell(written.power) in ("", "2") and not is_bold(written.base)
            is_identity = written.base in ("I", r"\delta") and len(written.scripts.sub) > 1
            if is_plain and not is_identity and not self._is_known(written):
                self._add(self._name_of(written), Declaration("", "real"))

    def _is_known(self, written: Written) -> bool:
        """What `uses` brings in gives way to the file's own symbols."""
        found = resolve(self._ranged.scope, written)
        return (
            found is not None
            and not found.rest.primes
            and not (written.has_mark and found.rest.sup)
            and not any(map(is_callable, found.meanings))
        )

    def _member(self, subject: Tokens, members: Tokens) -> None:
        found = sets.read_set(self._parser, members)
        found = replace(
            found,
            bounds=tuple((sign, lower(end)) for sign, end in found.bounds),
            values=tuple(map(lower, found.values)),
        )
        written = as_written(subject)
        name = self._name_of(written) if written and not written.power else None
        if (
            written
            and name
            and not self._own(name.key)
            and not self._restricts_entries(written, found)
        ):
            # With `i \ne j`, the other members are of no particular kind.
            kind = "real" if self._ranged.apart else found.kind
            symbol = self._add(
                name, Declaration("", kind, found.rows, found.columns), found.support
            )
            is_told = kind == found.kind
            each = (
                found.conditions_on(symbol)
                if is_told
                else statements.member_conditions(symbol, found)
            )
            self._scope.own_conditions += map(self._ranged.for_all, each)
            return
        if (
            name
            and (earlier := self._own(name.key))
            and earlier.kind == "real"
            and found.kind != "real"
            and not self._ranged.ranges
        ):
            if (earlier.rows, earlier.columns) == (found.rows, found.columns) and not name.key[1]:
                self._scope.meanings[name.key] = (replace(earlier, kind=found.kind),)
                self._scope.supports[name.key[0]] = found.support
                for condition in self._scope.own_conditions:
                    self._narrow_by(condition)
        statement = statements.unquantified(self._parser, [*subject, _IN, *members])
        for part in statement.statements if isinstance(statement, t.And) else (statement,):
            self._require(part)

    def _restricts_entries(self, written: Written, found: sets.Set) -> bool:
        """`x_k \\in \\{0, 1\\}` speaks of a declared vector's entries if it covers just those."""
        resolved = resolve(self._ranged.scope, written)
        if not resolved or not resolved.entry or not (found.bounds or found.values):
            return False
        meaning, ranges = resolved.meanings[0], list(self._ranged.ranges.values())
        sizes = (getattr(meaning, "rows", None), getattr(meaning, "columns", None))
        return not ranges or (ranges[-1].lower == t.ONE and ranges[-1].upper in sizes)

    def _fresh(self, subject: Tokens) -> NewName:
        name = self._new_name(subject)
        if name.key in self._scope.meanings:
            message = f"`{name.tex}` is already declared"
            raise NotationError("redeclared", span_of(subject), message, "remove one of the two")
        return name

    def _mapping(self, subject: Tokens, signature: Tokens) -> None:
        sides = split(signature, (r"\to",))[0]
        if len(sides) != 2:
            help = r"write `f \colon \mathbb{R} \to \mathbb{R}`"
            raise NotationError("syntax", span_of(signature), "expected a domain and a range", help)
        name, target = self._fresh(subject), sets.read_set(self._parser, sides[1])
        if spell(sides[0]) == r"\Omega":
            symbol = self._add(name, Declaration("", "random", target.rows, target.columns))
            self._scope.own_conditions += map(
                self._ranged.for_all, statements.member_conditions(symbol, target)
            )
            return
        spaces = [sets.read_set(self._parser, part) for part in calls.factors_of(sides[0])]
        if any(space != sets.Set("real", space.rows, space.columns) for space in (*spaces, target)):
            help = r"use whole real spaces; for a positive function write `\exp f(x)`, or a density"
            raise unsupported(span_of(signature), "a function between these sets", help)
        parameters = tuple(t.Symbol(f"#{i}", (), s.rows, s.columns) for i, s in enumerate(spaces))
        self._add(
            name, Declaration("", "function", target.rows, target.columns, parameters=parameters)
        )

    def _density(self, subject: Tokens, inside: Tokens) -> None:
        name = self._new_name(subject)
        parameters, supports = [], []
        for part in by_commas(inside):
            variable, written = self._parser.read(part), as_written(part)
            support = written and self._scope.support(written.whole())
            if (
                not isinstance(variable, t.Symbol)
                or variable.indices
                or not support
                or self._ranged.ranges
            ):
                help = r"write `p(x, y) \text{ density}`, with x and y declared over one set each"
                raise unsupported(span_of(part), "a density of this", help)
            parameters.append(replace(variable, name=f"{plain_name(variable.name)}#0", span=None))
            supports.append(support)
        for earlier in self._scope.meanings.get(name.key, ()):
            if getattr(earlier, "kind", "") != "density" or set(
                getattr(earlier, "parameters", ())
            ) & set(parameters):
                message = f"`{name.tex}` is already declared"
                raise NotationError(
                    "redeclared",
                    span_of(subject),
                    message,
                    "one joint density gives all its marginals",
                )
        self._add(
            name, Declaration("", "density", parameters=tuple(parameters), supports=tuple(supports))
        )

    def _distributed(self, subject: Tokens, distribution: Tokens) -> None:
        name = self._new_name(subject)
        earlier = self._own(name.key)
        law = self._law(distribution, symbol_of(earlier) if earlier else None, name)
        random = Declaration("", "random", *shape_of(law.variable), law=law)
        if earlier is None:
            self._add(name, random)
        elif earlier.kind == "random" and earlier.law is None:
            indices = {
                self._ranged.ranges[letter].variable.name: index.variable
                for letter, index in zip(name.letters, earlier.ranges, strict=True)
            }
            law = replace(law, density=substitute(law.density, indices))
            del self._scope.meanings[name.key]  # it moves after the symbols that its law uses
            self._scope.add(name.key, replace(earlier, law=law))
        else:
            message = f"`{name.tex}` is already declared, so it cannot be given a distribution"
            raise NotationError(
                "redeclared", span_of(subject), message, "use another letter, such as a capital"
            )

    def _law(self, tokens: Tokens, declared: t.Symbol | None, name: NewName) -> Law:
        cursor = self._parser.over(tokens)
        written = take_written(cursor)
        inside = calls.take_brackets(cursor)
        if not cursor.done:
            raise NotationError(
                "syntax",
                span_of(tokens),
                "expected a distribution",
                r"write `\mathcal{N}(\mu, \sigma^2)`",
            )
        parts, separators = split_arguments(inside) if inside else ([], [])
        if separators[:1] == ["|"] and as_written(parts[0]):  # `x \sim N(x | \mu, \sigma^2)`
            parts, separators = parts[1:], separators[1:]
        values = [self._parser.read(part) for part in parts]
        scope, key = self._with_definitions(), (written.whole(), 0)
        if not any(isinstance(found, Definition) for found in scope.lookup(key)):
            message = f"the density `{key[0]}` is not defined"
            raise NotationError(
                "undeclared", written.span, message, "`define` it, or name it in `uses`"
            )
        finder = Parser((), scope, self._parser.chain)
        columns = [
            value for value in values if shape_of(value)[1] == t.ONE and not is_scalar(value)
        ]
        rows = shape_of(declared or next(iter(columns), t.ONE))[0]
        if declared is None and not columns and any(not is_scalar(value) for value in values):
            rows = next(shape_of(value)[0] for value in reversed(values) if not is_scalar(value))
        variable = fresh_variable(
            t.Symbol("x", (), rows), (n for v in values for n in free_names(v))
        )
        marks = [";", *separators] if values else []
        definition, sizes = calls.overload(finder, key, [variable, *values], marks, written.span)
        if definition.support is None:
            raise NotationError("no-range", written.span, "its variable has more than one range")
        finished = [lower(self._parser.chain.fitter.finish(value)) for value in values]
        given = dict(
            zip((p.name for p in definition.arguments), (variable, *finished), strict=True)
        )
        density = substitute(instantiate(definition.body, sizes), given)
        if not is_scalar(density):
            raise NotationError("shape", written.span, f"a density of `{name.tex}` is a scalar")
        return Law(variable, density, map_support(definition.support, given | sizes))
