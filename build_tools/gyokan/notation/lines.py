"""Reads the lines of a chain, and a statement that stands alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ParamSpec, TypeVar

from gyokan.notation import tree as t
from gyokan.notation.alphabet import in_bold
from gyokan.notation.cleaning import clean
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError
from gyokan.notation.formula import Formula, Link
from gyokan.notation.lexer import tokenize
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.syntax import integrals, statements
from gyokan.notation.syntax.bars import with_bars_paired
from gyokan.notation.syntax.names import as_written
from gyokan.notation.syntax.parser import Parser
from gyokan.notation.tokens import Token, Tokens, by_commas, span_of, spell, split
from gyokan.notation.tree import Expr

_ARROWS = {r"\iff": "iff", r"\implies": "implies"}
_RELATIONS: dict[str, str] = {**statements.COMPARISONS, r"\propto": "propto", r"\approx": "approx"}
_CONSTANT_WORDS = ("const", "Const", "constant", "定数")
_OPENS_INTEGRALS = integrals.SIGNS | dict.fromkeys(integrals.DIFFERENTIALS, -1)
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def read_expression(text: str, scope: Scope) -> Expr:
    parser = Parser(tokenize(clean(text), scope.macros), scope)
    return parser.chain.fitter.finish(parser.whole())


def read_statement(text: str, scope: Scope) -> Formula:
    """A line with one link, whose tree is the statement."""
    tex, parser = clean(text), Parser((), scope)
    tree = parser.chain.fitter.finish(statements.statement(parser, tokenize(tex, scope.macros)))
    lower(tree)
    return Formula(tex, (Link("", None, tree),))


def read_variables(text: str, scope: Scope) -> tuple[str, ...]:
    """The symbols that an `in` names. A bare letter also names the family or vector spelt so."""
    names = []
    for part in by_commas(tokenize(clean(text), scope.macros)):
        written = as_written(part)
        keys = []
        if written:
            stems = (written.stem(), in_bold(written.stem()))
            keys = [(written.whole(), 0), *((stem, n) for stem in stems for n in (1, 2, 3, 0))]
            keys = [key for key in keys if key[1] or not written.scripts.sub or key == keys[0]]
        found = next((scope.lookup(key)[0] for key in keys if scope.lookup(key)), None)
        if not isinstance(found, Declaration) or found.kind in ("function", "density", "random"):
            message = f"`{spell(part)}` is not a variable declared under `let`"
            raise NotationError(
                "undeclared", span_of(part), message, "name variables, as in `in: x, y`"
            )
        names.append(found.name)
    return tuple(sorted(set(names)))


def joins_statements(formulas: Sequence[Formula | NotationError]) -> bool:
    links = [link for line in formulas if isinstance(line, Formula) for link in line.links]
    return any(link.relation in _ARROWS.values() or is_statement(link.tree) for link in links)


def is_statement(tree: Expr) -> bool:
    return isinstance(tree, t.Relation | t.And | t.Or | t.ForAll | t.Is | t.Independent)


def read_chain(texts: Sequence[str], scope: Scope) -> list[Formula | NotationError]:
    """Each line, or what is wrong with it. Lines share what they know of the sizes of I and 0."""
    lexed = [_attempt(_lexed, text, scope) for text in texts]
    of_statements = any(
        token.text in _ARROWS for line in lexed if isinstance(line, tuple) for token in line[1]
    )
    parser = Parser((), scope)

    def read(position: int) -> Formula | NotationError:
        line = lexed[position]
        if isinstance(line, NotationError):
            return line
        return _attempt(_formula, parser, line[0], line[1], position == 0, of_statements)

    formulas = [read(position) for position in range(len(texts))]
    # `[F]_a^b` may take its variable from an integral further down.
    formulas = [read(i) if isinstance(f, NotationError) else f for i, f in enumerate(formulas)]
    return [
        _attempt(_finished, parser, line) if isinstance(line, Formula) else line
        for line in _compared(parser, formulas)
    ]


def read_after(above: Expr, text: str, scope: Scope) -> Formula:
    """One line that follows this expression or statement."""
    parser = Parser((), scope)
    line = _formula(parser, *_lexed(text, scope), first=False, of_statements=is_statement(above))
    _, compared = _compared(parser, [Formula("", (Link("", None, above),)), line])
    if isinstance(compared, NotationError):
        raise compared
    return _finished(parser, compared)


def _attempt(
    work: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> _Result | NotationError:
    try:
        return work(*args, **kwargs)
    except NotationError as error:
        return error


def _lexed(text: str, scope: Scope) -> tuple[str, Tokens]:
    tex = clean(text)
    return tex, tokenize(tex, scope.macros)


def _formula(parser: Parser, tex: str, tokens: Tokens, first: bool, of_statements: bool) -> Formula:
    if not tokens:
        raise NotationError("syntax", None, "this line is empty", "remove it")
    parser.chain.factors = 0
    rewrites = of_statements and not first and tokens[0].text == "="
    table = _ARROWS if of_statements and not rewrites else _RELATIONS
    sides, relations = split(tokens, table)
    if bool(sides[0]) != first:
        raise _misplaced_start(tokens, first, of_statements)
    signs: list[Token | None] = [None, *relations]
    links = []
    for sign, side in list(zip(signs, sides, strict=True))[not first :]:
        relation, span = (table[sign.text], sign.span) if sign else ("", None)
        if not side:
            raise NotationError("syntax", span, "nothing follows this relation", "finish the line")
        if relation == "!=" or (rewrites and relation != "="):
            message = "this relation cannot join two lines of this chain"
            raise NotationError(
                "relation", span, message, r"make it a statement, joined by `\implies`"
            )
        if table is _ARROWS:
            links.append(Link(relation, span, statements.statement(parser, side)))
        else:
            side = with_bars_paired(side)
            kept = _without_constant(side)
            if rewrites and len(kept) < len(side):
                message = r"`\text{const}` cannot stand in a statement"
                raise NotationError("relation", span, message, "start a new `derive` here")
            tree = parser.read(kept) if kept else t.ZERO.at(span_of(side))
            links.append(Link(relation, span, tree, len(kept) < len(side)))
    return Formula(tex, tuple(links))


def _misplaced_start(tokens: Tokens, first: bool, of_statements: bool) -> NotationError:
    if first:
        message, help = "the first line has no line above to relate to", "start with the left side"
    else:
        message = "this line does not start with its relation to the line above"
        help = r"start it with `\iff`, `\implies` or `=`" if of_statements else "start it with `=`"
    return NotationError("relation", span_of(tokens[:1]), message, help)


def _without_constant(tokens: Tokens) -> Tokens:
    """Without a `+ \\text{const}` that is a term of the whole, and not of an integrand."""
    if not any(token.word in _CONSTANT_WORDS for token in tokens):
        return tokens
    open_integrals = 0
    for i, token in enumerate(tokens):
        open_integrals = max(0, open_integrals + _OPENS_INTEGRALS.get(token.text, 0))
        ends_term = i + 1 == len(tokens) or tokens[i + 1].text in ("+", "-")
        is_integrated = open_integrals and any(
            _OPENS_INTEGRALS.get(later.text, 0) < 0 for later in tokens[i:]
        )
        if token.word in _CONSTANT_WORDS and ends_term and not is_integrated:
            if i and tokens[i - 1].text in ("+", "-"):
                return [*tokens[: i - 1], *tokens[i + 1 :]]
            if not i:
                return tokens[1:]
    return tokens


def _compared(
    parser: Parser, formulas: list[Formula | NotationError]
) -> list[Formula | NotationError]:
    """Check each expression's shape against the one before it."""
    result: list[Formula | NotationError] = []
    above: Expr | None = None
    for formula in formulas:
        try:
            for link in formula.links if isinstance(formula, Formula) else ():
                if above is not None and not is_statement(link.tree):
                    ordered = link.relation in ("<", "<=", ">", ">=")
                    parser.chain.fitter.compare(
                        _right_side(above, link), link.tree, ordered=ordered
                    )
                above = link.tree
        except NotationError as error:
            formula = error
        above = above if isinstance(formula, Formula) else None
        result.append(formula)
    return result


def _right_side(above: Expr, link: Link) -> Expr:
    if is_statement(above) and not isinstance(above, t.Relation):
        message = "the statement above has no single right side to rewrite"
        raise NotationError(
            "relation", link.relation_span, message, r"write all of it after `\iff`"
        )
    return above.right if isinstance(above, t.Relation) else above


def _finished(parser: Parser, formula: Formula) -> Formula:
    links = tuple(
        replace(link, tree=parser.chain.fitter.finish(link.tree)) for link in formula.links
    )
    for link in links:
        lower(link.tree)  # so that a formula past a limit is refused at its own line
    return replace(formula, links=links)
