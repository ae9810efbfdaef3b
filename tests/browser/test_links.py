import re
from html import unescape
from urllib.parse import unquote, urldefrag, urljoin

BASE = "http://site/some/path/"


def test_every_link_leads_to_a_file_and_an_anchor_under_the_subpath(built):
    links = 0
    for file in built.rglob("*.html"):
        here = BASE + file.relative_to(built).as_posix()
        for link in re.findall(r'(?:href|src)="([^"]*)"', file.read_text("utf-8")):
            url, anchor = urldefrag(urljoin(here, unescape(link)))
            if url.startswith("https://example.org/"):
                continue
            assert url.startswith(BASE), (here, link)
            target = (
                built
                / unquote(url.removeprefix(BASE))
                / ("index.html" if url.endswith("/") else "")
            )
            assert target.is_file(), (here, link)
            assert not anchor or f'id="{unquote(anchor)}"' in target.read_text("utf-8"), (
                here,
                link,
            )
            links += 1
    assert links > 200
