"""Untyped nodes to records, collecting every problem on the way."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import Any

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec import traps
from gyokan.spec.keys import BLOCKS, Slot, leading_key, slots_of
from gyokan.spec.nodes import Mapping, Node, Scalar, Sequence, is_empty
from gyokan.spec.records import Block, Conclude, Key, Line
from gyokan.spec.source import Source
from gyokan.spec.text import Text

MAX_PROBLEMS = 100
MAX_NAMES = 50_000  # of equations, under `by`, `uses` and `cases`

_KEY_LIKE = re.compile(r"[A-Za-z_-]{2,}")
_BLOCK_KINDS = {leading_key(block): block for block in BLOCKS}
_NAME = re.compile(r"[^,、\s](?:[^,、]*[^,、\s])?")
_VISIBLE = re.compile(r"\S")
_OPENING = re.compile(r"""(?:&\S+\s+)?(?:['"]|[|>].*)?\s*""")


class Reader:
    """Where a method has reported a problem, what it returns is of no use."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Diagnostic] = []
        self.item_start = cache(self._item_start)  # an alias brings the same item again
        self._names_read = 0

    def record(self, kind: type, node: Mapping, **given: object) -> Any:
        slots = slots_of(kind)
        values = dict(given)
        meant: set[str] = set()  # keys that are there, if misspelt or malformed
        before = len(self.problems)
        for name, value in self.entries(node):
            if name.value in slots:
                slot = slots[name.value]
                meant.add(name.value)
                if (read := self.value(name, slot, value)) is not None:
                    values[slot.field] = read
            else:
                meant.update(self.unknown(name, slots))
        needed = [name for name, slot in slots.items() if slot.required]
        if kind is Line and "apply" not in values:
            needed.append("math")
            if "math" not in values and len(self.problems) == before:  # there, but empty
                meant.discard("math")
        for key in needed:
            if key not in meant:
                remedy = _asking_for(f"add `{key}:`", slots[key].key)
                self.report("missing-key", self.at(node), f"`{key}` is missing", remedy)
        return kind(**values) if not self.problems else None

    def entries(self, node: Mapping) -> list[tuple[Text, Node]]:
        entries: dict[str, tuple[Text, Node]] = {}
        for key, value in node.pairs:
            if not isinstance(key, Scalar) or is_empty(key) or key.prefix is not None:
                self.misread(key.start)
                continue
            name = self.scalar(key)
            if name.value in entries:
                first = entries[name.value][0].location.line
                message = f"`{name.value}` is given twice, first on line {first}"
                remedy = "keep one of them, or start a new item with `- `"
                self.report("repeated-key", name.location, message, remedy)
            else:
                entries[name.value] = name, value
        return list(entries.values())

    def unknown(self, name: Text, known: Iterable[str]) -> list[str]:
        """Reports the key, and gives the one that was probably meant, if any."""
        near = get_close_matches(_normal(name.value).lower(), known, n=1)
        if name.value in _BLOCK_KINDS:
            remedy = f"each block is its own item of `body`, and starts `- {name.value}:`"
        elif near:
            remedy = f"did you mean `{near[0]}`?"
        else:
            remedy = f"the keys here are {_listed(known)}"
        self.report("unknown-key", name.location, f"unknown key `{name.value}`", remedy)
        return near

    def value(self, name: Text, slot: Slot, node: Node) -> Any:
        if self.loses_text(node, slot.key if slot.form == "text" else None):
            return None
        no_items = isinstance(node, Sequence) and not node.items and slot.of is not Block
        if is_empty(node) or no_items:
            if slot.required:
                remedy = _asking_for("fill it in", slot.key)
                self.report("empty", name.location, f"`{name.value}` is empty", remedy)
            return None
        match slot.form:
            case "list":
                return self.items(slot, node)
            case "mapping":
                return self.pairs(name, slot.key, node)
            case "choice":
                return self.choice(slot, node)
        if slot.key.holds == "series" and isinstance(node, Sequence):
            parts = [self.text(slot.key, item) for item in node.items]
            return Text(", ".join(part.value for part in parts), parts[0].location)
        return self.text(slot.key, node)

    def items(self, slot: Slot, node: Node) -> tuple[Any, ...]:
        nodes = node.items if isinstance(node, Sequence) else [node]
        if slot.of is not Text:
            return tuple(self.item(slot, each) for each in nodes)
        texts = [self.text(slot.key, each) for each in nodes]
        if slot.key.holds != "name":
            return tuple(texts)
        return tuple(name for text in texts for name in self.names_in(text))

    def names_in(self, text: Text) -> Iterator[Text]:
        """`by: a, b` is the list `[a, b]`."""
        for name in _NAME.finditer(text.value):
            self._names_read += 1
            if self._names_read > MAX_NAMES:
                message = f"the file cites more than the limit of {MAX_NAMES:,} equations"
                raise InputError(Diagnostic("limit", text.location, message, "split it"))
            yield Text(name[0], text.locate(*name.span()))

    def item(self, slot: Slot, node: Node) -> Any:
        plain = isinstance(node, Scalar) and not node.style and node.value
        if plain and self.caught(traps.loose_colon(self.source, node.start)):
            return None
        kind = self.block_kind(node) if slot.of is Block else slot.of
        if kind is None:
            return None
        given = {"location": self.item_start(node)} if kind in (Line, Conclude) else {}
        if isinstance(node, Mapping) and (slot.of is Block or self.has_keys(node)):
            return None if self.loses_text(node, None) else self.record(kind, node, **given)
        return kind(math=self.text(slot.key, node), **given)

    def block_kind(self, node: Node) -> type | None:
        if not isinstance(node, Mapping) or not node.items:
            remedy = f"a block starts with one of {_listed(_BLOCK_KINDS)}, as in `- text: …`"
            self.report("not-a-block", self.at(node), "this item does not say what it is", remedy)
            return None
        names = [key for key, _ in node.pairs if isinstance(key, Scalar)]
        for name in names:
            if name.value in _BLOCK_KINDS:
                return _BLOCK_KINDS[name.value]
        if names:
            self.unknown(self.scalar(names[0]), _BLOCK_KINDS)
        else:
            self.misread(node.start)
        return None

    def has_keys(self, node: Mapping) -> bool:
        """False for a formula that YAML took for a mapping, such as `f: A` or `{x}`."""
        return any(
            isinstance(key, Scalar)
            and _KEY_LIKE.fullmatch(key.value)
            and not (node.flow and is_empty(value))
            for key, value in node.pairs[:1]
        )

    def pairs(self, name: Text, key: Key, node: Node) -> Any:
        if isinstance(node, Mapping):
            return tuple((left, self.text(key, right)) for left, right in self.entries(node))
        remedy = _asking_for("write one `name: value` on each line, with no dash", key)
        self.report("not-a-mapping", self.at(node), f"`{name.value}` takes a mapping", remedy)
        return None

    def choice(self, slot: Slot, node: Node) -> str:
        text = self.text(slot.key, node)
        if text.value and text.value not in slot.of:
            remedy = f"use one of {_listed(slot.of)}"
            self.report("bad-value", text.location, f"`{text.value}` is not supported", remedy)
        return text.value

    def text(self, key: Key, node: Node) -> Text:
        if self.loses_text(node, key):
            pass
        elif not isinstance(node, Scalar):
            self.not_text(node)
        elif not is_empty(node):
            text = self.scalar(node)
            return replace(text, value=_normal(text.value)) if key.holds == "name" else text
        elif node.style in ("|", ">"):
            self.misread(node.start)
        else:
            self.report("empty", self.at(node), "this item is empty", "fill it in, or remove it")
        return Text("", self.at(node))

    def not_text(self, node: Node) -> None:
        if node.end <= self.source.line_end(node.start):
            self.misread(node.start)
        else:
            found = "a list" if isinstance(node, Sequence) else "a mapping"
            remedy = "for text of several lines, write `|` after the colon and indent the lines"
            self.report("not-text", self.at(node), f"expected text, but this is {found}", remedy)

    def loses_text(self, node: Node, key: Key | None) -> bool:
        return self.caught(traps.lost_text(self.source, node, key))

    def misread(self, start: int) -> None:
        self.caught(traps.misread(self.source, start))

    def caught(self, trap: traps.Trap | None) -> bool:
        if trap:
            self.add(trap.diagnostic(self.source))
        return trap is not None

    def scalar(self, node: Scalar) -> Text:
        opening = _OPENING.match(self.source.text, node.start, node.end)
        start = opening.end() if opening else node.start
        quote = node.style if node.style in ("'", '"') else ""
        written = self.source.text[start : node.end - len(quote)].rstrip()
        value = node.value.strip()
        location = self.source.locate(start, start + len(written))
        plain = written == value and "\n" not in value
        return Text(value, location) if plain else Text(value, location, written, quote)

    def _item_start(self, node: Node) -> Location:
        """A list item starts at its dash, which may stand alone on an earlier line."""
        start = self.source.line_start(node.start)
        if _VISIBLE.search(self.source.text, start, node.start):
            return self.at(node)
        line = ""
        while start and line.strip()[:1] in ("", "#"):
            end, start = start - 1, self.source.line_start(start - 1)
            line = self.source.text[start:end]
        dash = re.fullmatch(r"\s*(-)\s*(#.*)?", line)
        if dash is None:
            return self.at(node)
        return self.source.locate(start + dash.start(1), start + dash.end(1))

    def at(self, node: Node) -> Location:
        return self.source.locate(node.start, node.end)

    def report(self, code: str, location: Location, message: str, remedy: str) -> None:
        self.add(Diagnostic(code, location, message, remedy))

    def add(self, problem: Diagnostic) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            message = f"stopped reading at the limit of {MAX_PROBLEMS} problems"
            raise InputError(*self.problems, Diagnostic("limit", problem.location, message))


def _normal(name: str) -> str:
    """`２．１０` from a Japanese keyboard is `2.10`."""
    return unicodedata.normalize("NFKC", name)


def _asking_for(remedy: str, key: Key) -> str:
    return f"{remedy} ({key.description[0].lower()}{key.description[1:].removesuffix('.')})"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
