import json

import click


@click.command()
@click.argument("kind", type=click.Choice(["page", "book"]), default="page")
def schema(kind: str) -> None:
    """Print a JSON Schema, which gives an editor completion."""
    from gyokan.spec.records import Book, Page
    from gyokan.spec.schema import json_schema

    click.echo(json.dumps(json_schema(Page if kind == "page" else Book), indent=2))
