"""Puts things after those that they need."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item", bound=Hashable)


def needs_first(
    starts: Iterable[_Item], needs: Callable[[_Item], Iterable[_Item]]
) -> Iterator[list[_Item]]:
    """The way from a start down to each item, once. A need that closes a circle is passed over.

    It keeps its own stack, since a book's chain of pages may be longer than Python's.
    """
    seen: set[_Item] = set()
    way: list[_Item] = []
    waiting = [iter(starts)]
    while waiting:
        for item in waiting[-1]:
            if item not in seen:
                seen.add(item)
                way.append(item)
                waiting.append(iter(needs(item)))
                break
        else:
            waiting.pop()
            if way:
                yield way.copy()
                way.pop()
