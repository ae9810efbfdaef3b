import sys
from pathlib import Path

import click

from gyokan.commands.options import PATH, config_file_option, jobs_option, no_cache_option


@click.command()
@config_file_option
@click.option("--site-dir", "-d", type=PATH, metavar="DIR", help="Where to write; by default site.")
@click.option(
    "--try",
    "trial",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="Check and typeset only this file or folder, and publish nothing.",
)
@no_cache_option
@jobs_option
def build(
    config_file: Path,
    site_dir: Path | None,
    trial: tuple[Path, ...],
    no_cache: bool,
    jobs: int | None,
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
        sys.exit(0 if preview.site.results.builds and not problems else 1)
    folder = build_site(config_file, site_dir=site_dir and str(site_dir.absolute()), **options)
    if folder is None:
        sys.exit(1)
    click.echo(f"The site is in {folder}")
