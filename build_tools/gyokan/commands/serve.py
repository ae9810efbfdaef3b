import errno
from contextlib import suppress
from typing import Annotated

import typer

from gyokan.commands.build import ConfigFile
from gyokan.commands.options import Jobs
from gyokan.spec.discovery import CONFIG_FILE


def serve(
    config_file: ConfigFile = CONFIG_FILE,
    port: Annotated[
        int, typer.Option("--port", "-p", min=0, max=65535, help="0 takes any that is free.")
    ] = 8000,
    jobs: Jobs = None,
) -> None:
    """Preview the site on this machine, and reload it as files change."""
    from gyokan.plugin import preview_site
    from gyokan.site.server import HOST, Server

    with preview_site(config_file, jobs=jobs) as preview:
        try:
            server = Server(preview, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise typer.BadParameter(f"{port} is in use", param_hint="--port") from None
        preview.press.warm_up()
        address = f"http://{HOST}:{server.server_port}/"
        with server, suppress(KeyboardInterrupt):
            server.run(lambda: typer.echo(f"Serving {address} (Ctrl-C stops it)"))
