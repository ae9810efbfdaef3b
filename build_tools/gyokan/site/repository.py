"""Links to where the sources are kept."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode, urljoin


@dataclass(frozen=True)
class Repository:
    """`edit_uri` leads from `url` to the folder `docs`, as it does in mkdocs.yml."""

    url: str
    edit_uri: str | None
    docs: Path

    def edit_link(self, file: Path) -> str | None:
        if not self.edit_uri:
            return None
        docs = urljoin(f"{self.url.rstrip('/')}/", self.edit_uri)
        return urljoin(docs, quote(os.fsencode(Path(os.path.relpath(file, self.docs)).as_posix())))

    def report_link(self, title: str) -> str:
        return f"{self.url.rstrip('/')}/issues/new?{urlencode({'title': os.fsencode(title)})}"
