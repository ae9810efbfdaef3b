"""A site is built beside its folder, and takes that folder's place only when it is whole."""

import shutil
import tempfile
from pathlib import Path

from filelock import FileLock

from gyokan.check.store import digest
from gyokan.diagnostics import Diagnostic, InputError, Location


class Staging:
    """Holds a lock from `open` to `close`, so that a second build waits for the first."""

    def __init__(self, site: Path) -> None:
        self.site = site.resolve()
        self._scratch = self.site.with_name(f".{self.site.name}.building")
        self._previous = self._scratch / "previous"
        lock = Path(tempfile.gettempdir(), f"gyokan-{digest(str(self.site))[:16]}.lock")
        self._lock = FileLock(lock, thread_local=False)
        self.folder = self._scratch / "next"

    def open(self) -> None:
        self._lock.acquire()
        self._clear()
        if any(self.site.glob("[!.]*")) and not (self.site / "index.html").is_file():
            message = "this folder holds something other than a site, and a build would replace it"
            remedy = "empty it, or build into another"
            raise InputError(Diagnostic("site", Location(self.site), message, remedy))
        self.folder.mkdir(parents=True)

    def publish(self) -> None:
        if self.site.exists():
            self.site.rename(self._previous)
        self.folder.rename(self.site)

    def close(self) -> None:
        if self._lock.is_locked:
            self._clear()
            self._lock.release()

    def _clear(self) -> None:
        """This also finishes what a killed build left undone."""
        if self._previous.exists() and not self.site.exists():
            self._previous.rename(self.site)
        # As in MkDocs, what is hidden in the site's folder, such as `.git`, outlives a build.
        for hidden in self._previous.glob(".*"):
            if not (self.site / hidden.name).exists():
                hidden.rename(self.site / hidden.name)
        shutil.rmtree(self._scratch, ignore_errors=True)
