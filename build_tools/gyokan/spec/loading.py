"""Files to records. Each function raises `InputError` with every problem that it found."""

from pathlib import Path
from typing import TypeVar, cast

import yaml

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.discovery import BOOK_FILE
from gyokan.spec.nodes import Mapping, compose
from gyokan.spec.reader import Reader
from gyokan.spec.records import Book, Page
from gyokan.spec.source import Source, plain_lines, read_text
from gyokan.spec.traps import syntax_problems

Record = TypeVar("Record", Page, Book)


def load_page(file: Path) -> Page:
    return parse_page(read_text(file), file)


def parse_page(source: str, file: Path) -> Page:
    return _parse(Page, Source(plain_lines(source), file), file=file)


def load_book(folder: Path) -> Book:
    file = folder / BOOK_FILE
    return _parse(Book, Source(read_text(file), file), folder=folder)


def _parse(kind: type[Record], source: Source, **given: Path) -> Record:
    try:
        root = compose(source)
    except yaml.YAMLError as error:
        raise InputError(*syntax_problems(source, error)) from None
    if not isinstance(root, Mapping):
        location = source.locate(root.start, root.end) if root else Location(source.file)
        message = "this file has no keys" if root else "this file is empty"
        remedy = "Start it with `title: …`, with a space after the colon."
        raise InputError(Diagnostic("not-a-page", location, message, remedy))
    reader = Reader(source)
    record = reader.record(kind, root, **given)
    if reader.problems:
        raise InputError(*sorted(dict.fromkeys(reader.problems), key=lambda each: each.location))
    return cast(Record, record)
