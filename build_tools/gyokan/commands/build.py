from pathlib import Path
from typing import Annotated

import typer

from gyokan.commands.options import Jobs, NoCache
from gyokan.spec.discovery import CONFIG_FILE

ConfigFile = Annotated[
    Path, typer.Option("--config-file", "-f", metavar="FILE", help="The site's configuration.")
]


def build(
    config_file: ConfigFile = CONFIG_FILE,
    site_dir: Annotated[
        Path | None,
        typer.Option("--site-dir", "-d", metavar="DIR", help="Where to write. [default: site]"),
    ] = None,
    trial: Annotated[
        list[Path] | None,
        typer.Option(
            "--try",
            metavar="PATH",
            exists=True,
            help="Check and typeset only this file or folder, and publish nothing.",
        ),
    ] = None,
    no_cache: NoCache = False,
    jobs: Jobs = None,
) -> None:
    """Check every derivation, and write the site."""
    from gyokan.plugin import build_site, preview_site
    from gyokan.report.results import print_results
    from gyokan.report.text import print_diagnostics

    options = {"jobs": jobs, "cache": False if no_cache else None}
    if trial:
        with preview_site(config_file, **options) as preview:
            preview.reread_derivations(trial)
            problems = preview.site.typeset_derivations()
        print_results(preview.site.results)
        print_diagnostics(problems, err=False)
        raise typer.Exit(0 if preview.site.results.builds and not problems else 1)
    folder = build_site(config_file, site_dir=site_dir and str(site_dir.absolute()), **options)
    if folder is None:
        raise typer.Exit(1)
    typer.echo(f"The site is in {folder}")
