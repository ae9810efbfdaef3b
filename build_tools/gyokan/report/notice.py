"""Something that stops a build, in the one form that every renderer takes."""

from dataclasses import dataclass

from gyokan.diagnostics import Diagnostic, Location


@dataclass(frozen=True)
class Notice:
    """`label` goes under the marked span. `context` is an earlier line to show with it."""

    diagnostic: Diagnostic
    label: str = ""
    notes: tuple[str, ...] = ()
    context: Location | None = None
