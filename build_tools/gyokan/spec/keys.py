"""The YAML keys of each record, read from its annotations."""

from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from gyokan.spec.records import Block, Book, Condition, Key, Line, Page, Pairs
from gyokan.spec.text import Text

BLOCKS: tuple[type, ...] = get_args(Block)


@dataclass(frozen=True)
class Slot:
    """A key, and the field that it fills. `of` is a list's item type, or the choices."""

    field: str
    key: Key
    required: bool
    form: Literal["text", "choice", "mapping", "list"]
    of: Any = None


@cache
def slots_of(record: type) -> dict[str, Slot]:
    hints = get_type_hints(record, include_extras=True)
    slots = {}
    for field in fields(record):
        if get_origin(hints[field.name]) is Annotated:
            hint, key = get_args(hints[field.name])
            slot = Slot(field.name, key, field.default is MISSING, *_form(hint))
            slots[field.name.removesuffix("_")] = slot
    return slots


def leading_key(record: type) -> str:
    """The key that names a block's kind, or that a bare formula stands for."""
    return next(iter(slots_of(record)))


@cache
def key_pattern() -> str:
    """A regular expression for any key but `y`, which is more often a symbol."""
    names = {name for record in (Page, Book, Line, Condition, *BLOCKS) for name in slots_of(record)}
    return f"(?:{'|'.join(sorted(names - {'y'}))})"


def _form(hint: Any) -> tuple[Literal["text", "choice", "mapping", "list"], Any]:
    if hint == Pairs:
        return "mapping", Text
    if get_origin(hint) is tuple:
        return "list", get_args(hint)[0]
    if get_origin(hint) is Literal:
        return "choice", get_args(hint)
    return "text", None
