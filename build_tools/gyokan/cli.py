"""The `gyokan` command."""

import io
import sys

import typer

from gyokan.commands.build import build
from gyokan.commands.check import check
from gyokan.commands.explain import explain
from gyokan.commands.fill import fill
from gyokan.commands.import_notes import import_notes
from gyokan.commands.init import init
from gyokan.commands.new import new
from gyokan.commands.schema import schema
from gyokan.commands.serve import serve
from gyokan.diagnostics import InputError

app = typer.Typer(
    help="Check derivations step by step, and publish them as a study site.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(check)
app.command()(build)
app.command()(serve)
app.command()(init)
app.command()(new)
app.command("import")(import_notes)
app.command()(fill)
app.command()(explain)
app.command()(schema)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"gyokan {version('gyokan')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Show the version."
    ),
) -> None:
    pass


def main() -> None:
    """Exits with 0 if all is well, 1 if not, 2 for a wrong command line and 130 on Ctrl-C."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="gyokan")
    except InputError as error:
        from gyokan.report.text import print_diagnostics

        print_diagnostics(error.diagnostics)
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"error: {place}{error.strerror or error}")
