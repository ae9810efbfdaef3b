"""A line that names a move with `apply`, and leaves the writing to the build."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from gyokan.check.document import Equation
from gyokan.check.moves.catalogue import MOVES
from gyokan.check.moves.move import Move, Role
from gyokan.check.moves.occasion import Occasion
from gyokan.check.moves.rewriting import MOST_NODES, MOST_TIDYING_MOVES, Change, Rewriter
from gyokan.check.moves.terms import bare
from gyokan.notation.errors import NotationError, past_limit
from gyokan.notation.formula import Formula
from gyokan.notation.lines import is_statement, read_chain, read_variables
from gyokan.notation.lowering import node_count
from gyokan.notation.printer import to_latex
from gyokan.notation.scope import Scope
from gyokan.notation.tree import Expr
from gyokan.spec import records
from gyokan.spec.text import Text

# These would change the relation, or need to be told what to do to both sides.
NAMES = sorted({move.name for move in MOVES} - {"drop-constant", "bound", "both-sides"})
_ONE_AT_A_TIME = ("differentiate", "unfold", "recurrence")


def applied_line(
    sources: Sequence[records.Line], position: int, scope: Scope, cited: tuple[Equation, ...]
) -> records.Line:
    """With its `math`. Its `in` has served the move, and says nothing of the lines after it."""
    source = sources[position]
    assert source.apply is not None
    if source.math:
        message = "a line with `apply` is computed, so it has no `math`"
        raise NotationError("apply", None, message, "remove one of the two")
    if not position:
        message = "the first line has no line above to apply this to"
        raise NotationError("apply", None, message, "start with a formula")
    # The later lines are read too, since an arrow in one makes this a chain of statements.
    read = read_chain([line.math.value if line.math else "" for line in sources], scope)[:position]
    above = [formula for formula in read if isinstance(formula, Formula)]
    if len(above) < len(read):
        raise NotationError("reported", None, "")
    try:
        variables = read_variables(source.in_.value, scope) if source.in_ else ()
    except NotationError as error:
        raise NotationError(error.code, None, f"in `in`: {error.message}", error.help) from None
    text = _applied(source.apply.value, above, scope, variables, cited)
    math = Text(text, source.apply.location, written=source.apply.value)
    return replace(source, math=math, in_=None)


def _applied(
    name: str,
    above: Sequence[Formula],
    scope: Scope,
    variables: tuple[str, ...],
    cited: tuple[Equation, ...],
) -> str:
    """The LaTeX of the line that the move makes of the last of the lines above."""
    if name not in NAMES:
        near = get_close_matches(name, NAMES, 1)
        help = f"did you mean `{near[0]}`?" if near else f"the moves are: {', '.join(NAMES)}"
        raise NotationError("apply", None, f"no move is called `{name}`", help)
    occasion = Occasion(scope, tuple(reversed(above)), cited, variables, asked=True)
    before = above[-1].links[-1].tree
    tree = _made(name, bare(before), Rewriter(occasion.setting))
    text = occasion.latex(tree, before)
    if text is None:
        message = f"the result of `{name}` cannot be written with this page's symbols"
        raise NotationError("apply", None, message, "write the line under `math`")
    sign = r"\iff " if is_statement(tree) else "= "
    return sign + text + (r" + \text{const}" if above[-1].links[-1].plus_constant else "")


def _made(name: str, line: Expr, rewriter: Rewriter) -> Expr:
    moves = [move for move in MOVES if move.name == name]
    result = line
    for _ in range(1 if name in _ONE_AT_A_TIME else MOST_TIDYING_MOVES):
        tidying = (rewriter.everywhere(move, result) for move in moves if move.role == Role.TIDY)
        if not (change := next(filter(None, tidying), None)):
            break
        if node_count(result := change.tree) > MOST_NODES:
            raise past_limit(None, f"the size of the result of `{name}`", MOST_NODES)
    return result if result is not line else _chosen(name, moves, line, rewriter).tree


def _chosen(name: str, moves: Sequence[Move], line: Expr, rewriter: Rewriter) -> Change:
    change = next(filter(None, (rewriter.everywhere(move, line) for move in moves)), None)
    if change is None:
        help = "check `in`, or write the line under `math`" if rewriter.setting.names else ""
        message = f"`{name}` changes nothing in the line above"
        raise NotationError("apply", None, message, help or "write the line under `math`")
    if name == "complete-square":
        found = (other.result.about for other in rewriter.changes(line) if other.move in moves)
        if len(choices := list(dict.fromkeys(map(to_latex, filter(None, found))))) > 1:
            message = f"the square can be completed in {' or in '.join(f'`{c}`' for c in choices)}"
            raise NotationError("apply", None, message, f"add `in: {choices[0]}` to this line")
    return change
