"""The report for a person at a terminal."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import replace

import click

from gyokan.diagnostics import Diagnostic, Location
from gyokan.report.excerpt import Sources, excerpt, printable
from gyokan.report.notice import Notice

_NARROWEST = 60
_WIDTH_OF_A_LOG = 160


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = True) -> None:
    print_notices(map(Notice, diagnostics), err=err)


def print_notices(notices: Iterable[Notice], *, err: bool = False) -> None:
    sources = Sources()
    width = max(shutil.get_terminal_size((_WIDTH_OF_A_LOG, 0)).columns, _NARROWEST)
    for notice in notices:
        echo(render(notice, sources, width) + "\n", err=err)


def echo(text: str, *, err: bool = False) -> None:
    """Colour is for terminals only, and not even there under `NO_COLOR`."""
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def render(notice: Notice, sources: Sources, width: int) -> str:
    diagnostic = notice.diagnostic
    location = diagnostic.location
    digits = len(str(location.line))
    width -= digits + len(" | ")

    def gutter(sign: str, number: int | str = "") -> str:
        return click.style(f"{number:>{digits}}{sign}", fg="blue", bold=True)

    lines = [
        _alarm(f"error[{diagnostic.code}]")
        + click.style(f": {printable(diagnostic.message)}", bold=True),
        f"{gutter('-->')} {printable(str(location.file))}:{location.line}:{location.column}",
    ]
    source = None if location == Location(location.file) else sources.line(location)
    if source and source.strip():
        lines.append(gutter(" |"))
        context = notice.context
        if context and context.line < location.line and (above := sources.line(context)):
            shown, _ = excerpt(above, replace(context, length=0), width)
            lines.append(f"{gutter(' |', context.line)} {shown}")
            if context.line + 1 < location.line:
                lines.append(gutter(" :"))
        shown, carets = excerpt(source, location, width)
        lines.append(f"{gutter(' |', location.line)} {shown}")
        lines.append(f"{gutter(' |')} {_alarm(f'{carets} {notice.label}'.rstrip())}")
    remedy = [f"help: {diagnostic.help}"] if diagnostic.help else []
    for note in (*notice.notes, *remedy):
        first, *verbatim = map(printable, note.split("\n"))
        lines.append(f"{gutter(' =')} {first}")
        lines.extend(f"{gutter(' |')} {click.style(line, fg='green')}" for line in verbatim)
    return "\n".join(lines)


def _alarm(text: str) -> str:
    return click.style(text, fg="red", bold=True)
