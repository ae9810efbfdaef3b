"""The `gyokan` command. Each subcommand imports what it needs when it runs."""

import io
import sys
from typing import Any

import click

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


class _Commands(click.Group):
    """Exits with 0 if all is well, 1 if not, 2 for a wrong command line and 130 on Ctrl-C."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            from gyokan.report.text import print_diagnostics

            print_diagnostics(error.diagnostics)
            sys.exit(1)
        except BrokenPipeError:
            raise  # Click ends quietly when a pager or `head` has gone
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            sys.exit(f"error: {place}{error.strerror or error}")
        except KeyboardInterrupt:
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[check, build, serve, init, new, import_notes, fill, explain, schema],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="gyokan", message="gyokan %(version)s")
def _gyokan() -> None:
    """Check derivations step by step, and publish them as a study site."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    _gyokan(prog_name="gyokan")
