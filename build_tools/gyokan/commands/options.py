"""Options that several commands take."""

import re
from pathlib import Path

import click

from gyokan.spec.discovery import CONFIG_FILE

PATH = click.Path(path_type=Path, readable=False)  # an unreadable file gets a report of its own

jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1),
    metavar="N",
    help="Workers to run; by default one a core.",
)
no_cache_option = click.option("--no-cache", is_flag=True, help="Ignore what earlier runs stored.")
config_file_option = click.option(
    "--config-file",
    "-f",
    type=PATH,
    default=CONFIG_FILE,
    metavar="FILE",
    help=f"The site's configuration; by default {CONFIG_FILE}.",
)


def file_and_line(place: str) -> tuple[Path, int | None]:
    """`FILE`, `FILE:LINE` or `FILE:LINE:COLUMN`."""
    found = re.search(r":([0-9]{1,9})(?::[0-9]+)?$", place)
    file = Path(place[: found.start()] if found else place)
    if not file.is_file():
        raise click.UsageError(f"there is no file {file}")
    return file, int(found[1]) if found else None
