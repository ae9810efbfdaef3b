"""Files to records. Each function raises `InputError` with every problem that it found."""

import re
from pathlib import Path
from typing import TypeVar, cast

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.discovery import BOOK_FILE
from gyokan.spec.links import refuse_link_out
from gyokan.spec.mending import compose_or_explain
from gyokan.spec.nodes import Mapping
from gyokan.spec.reader import Reader
from gyokan.spec.records import Book, Page
from gyokan.spec.source import Source, plain_lines, read_text

Record = TypeVar("Record", Page, Book)


def parse_page(source: str, file: Path) -> Page:
    return _parse(Page, Source(plain_lines(source), file), file=file)


def load_book(folder: Path) -> Book:
    file = folder / BOOK_FILE
    if file.is_symlink():
        refuse_link_out(file)
    book = _parse(Book, Source(read_text(file), file), folder=folder)
    problems = [
        Diagnostic("bad-value", count.location, "this is not a number from 0 to 999")
        for _, count in book.exercises
        if not re.fullmatch("[0-9]{1,3}", count.value)
    ]
    if problems:
        raise InputError(*problems)
    return book


def _parse(kind: type[Record], source: Source, **given: Path) -> Record:
    composed = compose_or_explain(source)
    root, record = composed.root, None
    problems = list(composed.problems)
    if isinstance(root, Mapping):
        reader = Reader(composed.source)
        record = reader.record(kind, root, **given)
        problems += reader.problems
    elif not problems:
        location = source.locate(root.start, root.end) if root else Location(source.file)
        message = "this file has no keys" if root else "this file is empty"
        remedy = "start it with `title: …`, with a half-width colon and a space"
        problems = [Diagnostic("not-a-page", location, message, remedy)]
    if problems:
        raise InputError(*sorted(dict.fromkeys(problems), key=lambda each: each.location))
    return cast(Record, record)
