"""Builds the nodes for notation that is short for something else."""

from collections.abc import Callable, Sequence

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.fitting import has_unknown_size
from gyokan.notation.lowering import lower
from gyokan.notation.shapes import shape_of
from gyokan.notation.tree import Expr


def shorthand(template: str, arguments: Sequence[Expr], meaning: Callable[..., Expr]) -> t.Named:
    """`meaning` takes a stand-in for each argument."""
    stand_ins = []
    for position, argument in enumerate(arguments):
        shape = shape_of(argument)
        if any(map(has_unknown_size, shape)):
            message = "nothing here gives the size of this"
            raise NotationError("shape", argument.span, message, r"give it, as in `\mathbf{I}_D`")
        stand_ins.append(t.Symbol(f"#argument{position}", (), *shape))
    names = tuple(stand_in.name for stand_in in stand_ins)
    return t.Named("", template, tuple(arguments), names, lower(meaning(*stand_ins)))


def opaque(tex: str, meaning: Expr) -> t.Named:
    """For notation that binds a variable, and so has no arguments to take apart."""
    return t.Named("", tex, (), (), lower(meaning))
