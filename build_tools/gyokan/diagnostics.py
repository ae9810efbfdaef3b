"""A problem in a contributor's file, as data. `gyokan.report` renders it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Location:
    """A stretch of one source line. Lines and columns count from 1."""

    file: Path
    line: int = 1
    column: int = 1
    length: int = 0


@dataclass(frozen=True)
class Diagnostic:
    code: str
    location: Location
    message: str
    help: str = ""


class InputError(Exception):
    """Bad input that stops the work at hand."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics
