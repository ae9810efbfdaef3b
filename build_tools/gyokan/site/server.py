"""The preview server. It listens on loopback only, and tells open pages when to reload."""

import mimetypes
import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote, unquote, urlsplit

import watchfiles

from gyokan.diagnostics import InputError
from gyokan.report.results import print_results
from gyokan.report.text import print_diagnostics
from gyokan.site.pages import Site

HOST = "127.0.0.1"
CHANGES = "/__changes__"
_LONGEST_WAIT = 25  # seconds, after which a page asks again
_SETTLING = 20  # milliseconds of quiet that end one save
_STATIC = (".css", ".js", ".woff2", ".svg", ".png", ".jpg")  # no derivation bears on these
_QUIET = 0.4  # seconds without a request, by which a page has finished reloading


class Previewed(Protocol):
    derivations: Path
    docs: Path

    @property
    def site(self) -> Site: ...
    def reread_derivations(self) -> None: ...
    def reread_ahead(self, files: Sequence[Path]) -> None: ...
    def reread_docs(self) -> None: ...
    def respond(self, path: str) -> bytes | None: ...
    def missing(self) -> bytes: ...


Response = tuple[HTTPStatus, dict[str, str], bytes]


class Server(ThreadingHTTPServer):
    """Threads only wait on sockets and files. All the work is done in the one that calls `run`.

    An edited page that others rest on is shown ahead of them. They are checked when the server
    falls quiet, or as soon as anything else is asked for.
    """

    def __init__(self, preview: Previewed, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self._preview = preview
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._stopped = threading.Event()
        self._changed = threading.Condition()
        self._edition = time.time_ns()  # so that pages reload after a restart too
        self._ahead: set[str] = set()  # the only pages that are up to date, if any are not

    def run(self, announce: Callable[[], None]) -> None:
        watcher = threading.Thread(target=self._watch)
        watcher.start()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        try:
            self._catch_up()
            announce()
            while True:
                try:
                    job = self._jobs.get(timeout=_QUIET)  # Windows sees Ctrl-C only between waits
                except queue.Empty:
                    job = self._catch_up_quietly
                job()
        finally:
            self._stopped.set()
            self.shutdown()
            watcher.join()

    def answer(self, path: str) -> Response:
        answer: Future[Response] = Future()

        def job() -> None:
            try:
                answer.set_result(self._respond(path))
            except Exception as error:
                answer.set_exception(error)

        self._jobs.put(job)
        return answer.result()

    def next_edition(self, seen: str) -> str:
        with self._changed:
            self._changed.wait_for(lambda: str(self._edition) != seen, _LONGEST_WAIT)
            return str(self._edition)

    def _respond(self, path: str) -> Response:
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        if name not in self._ahead and not name.endswith(_STATIC):
            self._catch_up_quietly()
        preview, problems = self._preview, self._preview.site.problems
        known = len(problems)
        status, body = HTTPStatus.OK, preview.respond(name)
        print_diagnostics(dict.fromkeys(problems[known:]))
        if body is None and preview.respond(f"{name}/index.html") is not None:
            return HTTPStatus.FOUND, {"Location": quote(f"/{name}/")}, b""
        if body is None:
            status, name, body = HTTPStatus.NOT_FOUND, "404.html", preview.missing()
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        keep = "max-age=3600" if name.endswith(".woff2") else "no-store"
        headers = {"Content-Type": kind, "Cache-Control": keep}
        return status, {**headers, "Server-Timing": f"edition;desc={self._edition}"}, body

    def _watch(self) -> None:
        watched = self._preview.docs, self._preview.derivations
        folders = [folder.resolve() for folder in watched if folder.is_dir()]
        for changes in watchfiles.watch(*folders, step=_SETTLING, stop_event=self._stopped):
            self._jobs.put(partial(self._reread, {Path(path) for _, path in changes}))

    def _reread(self, changed: set[Path]) -> None:
        preview = self._preview
        docs, derivations = (
            [path.relative_to(folder) for path in changed if path.is_relative_to(folder)]
            for folder in (preview.docs.resolve(), preview.derivations.resolve())
        )
        with _reporting():
            if docs:
                preview.reread_docs()
            pages = preview.site.results.pages
            used = {need.file for page in pages.values() for need in page.source.needs}
            if first := sorted(used & {preview.derivations / path for path in derivations}):
                preview.reread_ahead(first)
                self._ahead = {f"{preview.site.outline.url_of(file)}index.html" for file in first}
            elif derivations:
                self._catch_up()
        self._reload_pages()

    def _catch_up(self) -> None:
        with _reporting():
            self._preview.reread_derivations()
            self._ahead = set()
            print_results(self._preview.site.results)

    def _catch_up_quietly(self) -> None:
        """A page that was shown ahead reloads only for its list of problems elsewhere."""
        if self._ahead:
            shown = self._preview.site.notices
            self._catch_up()
            if self._preview.site.notices != shown:
                self._reload_pages()

    def _reload_pages(self) -> None:
        with self._changed:
            self._edition += 1
            self._changed.notify_all()


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print_diagnostics(error.diagnostics)
    except FileNotFoundError:
        pass  # it went while it was being read, and that change is on its way


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        request = urlsplit(self.path)
        response: Response
        # Another site's page could reach this port through a name that it points here.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            response = HTTPStatus.FORBIDDEN, {}, b""
        elif request.path == CHANGES:
            edition = self.server.next_edition(request.query)
            response = HTTPStatus.OK, {"Cache-Control": "no-store"}, edition.encode()
        else:
            response = self.server.answer(unquote(request.path))
        status, headers, body = response
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the checker's report."""
