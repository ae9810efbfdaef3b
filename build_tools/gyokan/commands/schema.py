import json
from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    PAGE = "page"
    BOOK = "book"


def schema(kind: Annotated[Kind, typer.Argument(help="Of which file.")] = Kind.PAGE) -> None:
    """Print a JSON Schema, which gives an editor completion."""
    from gyokan.spec.records import Book, Page
    from gyokan.spec.schema import json_schema

    typer.echo(json.dumps(json_schema(Page if kind is Kind.PAGE else Book), indent=2))
