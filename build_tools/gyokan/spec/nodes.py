"""YAML to a tree of untyped nodes. Nothing is constructed, so `2.10` and `no` stay text."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec.source import Source

MAX_DEPTH = 40
MAX_NODES = 50_000
MAX_ALIASED_CHARACTERS = 200_000
_TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH}"


@dataclass(kw_only=True, eq=False)
class Node:
    """`start` and `end` are offsets in the source. `prefix` is where a tag or idle anchor is."""

    start: int
    end: int
    prefix: int | None = None


@dataclass(kw_only=True, eq=False)
class Scalar(Node):
    value: str
    style: str  # empty if plain, else the quote or block indicator


@dataclass(kw_only=True, eq=False)
class Collection(Node):
    flow: bool
    items: list[Node] = field(default_factory=list)


class Sequence(Collection):
    pass


class Mapping(Collection):
    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


def compose(source: Source) -> Node | None:
    """The file's one document. Raises `yaml.YAMLError` for bad syntax.

    libyaml's own composer recurses in C and forgets anchors, so this one works from its events.
    """
    composer = _Composer(source)
    try:
        return composer.run()
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "nesting" in str(error.problem):  # libyaml's scanner runs ahead
            raise composer.limit(error.problem_mark.index, _TOO_DEEP) from error
        raise


class _Composer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.documents = Sequence(start=0, end=0, flow=False)
        self.open: list[Collection] = [self.documents]
        self.anchors: dict[str, Node] = {}
        self.nodes = 0
        self.aliased = 0

    def run(self) -> Node | None:
        for event in yaml.parse(self.source.text, Loader=yaml.CBaseLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                self.close(event)
            elif isinstance(event, yaml.AliasEvent):
                self.repeat(event)
            elif isinstance(event, yaml.NodeEvent):
                self.add(event)
        documents = [node for node in self.documents.items if not is_empty(node)]
        if len(documents) > 1:
            location = self.source.locate(documents[1].start, documents[1].end)
            message = "a second YAML document starts here, after a `---`"
            raise InputError(Diagnostic("yaml", location, message, "give each page its own file"))
        return documents[0] if documents else None

    def add(self, event: Any) -> None:
        start, end = event.start_mark.index, event.end_mark.index
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(start=start, end=end, value=event.value, style=event.style or "")
        else:
            kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
            node = kind(start=start, end=end, flow=bool(event.flow_style))
        in_block = isinstance(node, Collection) and not node.flow
        if event.tag is not None or (event.anchor is not None and not in_block):
            node.prefix = start
        if event.anchor is not None:
            self.anchors[event.anchor] = node
        self.open[-1].items.append(node)
        self.nodes += 1
        if self.nodes > MAX_NODES:
            raise self.limit(start, f"the file has more than the limit of {MAX_NODES:,} values")
        if isinstance(node, Collection):
            self.open.append(node)
            if len(self.open) > MAX_DEPTH + 1:
                raise self.limit(start, _TOO_DEEP)

    def close(self, event: Any) -> None:
        node = self.open.pop()
        node.end = event.end_mark.index if node.flow else max(item.end for item in node.items)

    def repeat(self, event: Any) -> None:
        node = self.anchors.get(event.anchor)
        if node is None or node in self.open:
            problem = "found an alias with no anchor before it"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        node.prefix = None
        self.open[-1].items.append(node)
        pending = [(node, len(self.open))]
        while pending:
            copy, depth = pending.pop()
            self.aliased += 1 + (copy.end - copy.start if isinstance(copy, Scalar) else 0)
            if self.aliased > MAX_ALIASED_CHARACTERS or depth > MAX_DEPTH:
                raise self.limit(
                    event.start_mark.index,
                    f"YAML aliases repeat more than the limit of {MAX_ALIASED_CHARACTERS:,} "
                    f"characters or {MAX_DEPTH} levels",
                )
            if isinstance(copy, Collection):
                pending.extend((item, depth + 1) for item in copy.items)

    def limit(self, offset: int, message: str) -> InputError:
        location = self.source.locate(offset, offset + 1)
        return InputError(Diagnostic("limit", location, message, "split it into simpler pages"))


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value.strip()
