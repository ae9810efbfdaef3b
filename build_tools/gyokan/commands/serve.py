import errno
from contextlib import suppress
from pathlib import Path

import click

from gyokan.commands.options import config_file_option, jobs_option


@click.command()
@config_file_option
@click.option(
    "--port",
    "-p",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="By default 8000; 0 takes any that is free.",
)
@jobs_option
def serve(config_file: Path, port: int, jobs: int | None) -> None:
    """Preview the site on this machine, and reload it as files change."""
    from gyokan.plugin import preview_site
    from gyokan.site.server import HOST, Server

    with preview_site(config_file, jobs=jobs) as preview:
        try:
            server = Server(preview, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise click.BadParameter(f"{port} is in use", param_hint="--port") from None
        preview.press.warm_up()
        address = f"http://{HOST}:{server.server_port}/"
        with server, suppress(KeyboardInterrupt):
            server.run(lambda: click.echo(f"Serving {address} (Ctrl-C stops it)"))
