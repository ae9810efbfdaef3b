"""A cache of text by key. Losing it, or any part of it, costs only time.

It lives in the user's cache folder, never in the project, where a pull request could plant a
verdict. Each value is stored with a checksum, so that a damaged one reads as missing.
"""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
_KEPT_SECONDS = 7 * 24 * 3600
_WRITTEN_TOGETHER = 200


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


def from_json(text: str) -> Any:
    """With tuples for lists, as the frozen records that were stored have them."""

    def frozen(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: frozen(item) for key, item in value.items()}
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return frozen(json.loads(text))


@cache
def code_version(*folders: str, libraries: tuple[str, ...] = ()) -> str:
    """Changes with the package's sources in those folders, and when a library is reinstalled."""
    files = sorted(file for folder in folders for file in (_PACKAGE / folder).rglob("*.py"))
    origins = (spec.origin for name in libraries if (spec := find_spec(name)))
    installed = [str(Path(origin).stat().st_mtime_ns) for origin in origins if origin]
    return digest(*(file.read_text(encoding="utf-8") for file in files), *installed)[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("GYOKAN_CACHE") or user_cache_path("gyokan"))


class Store:
    """One file for each name and version. Writes wait for `flush`; disabled, it stays in memory."""

    def __init__(self, name: str, version: str, *, enabled: bool = True) -> None:
        self._file = cache_folder() / f"{name}-{version}.sqlite"
        self._name = name
        self._unwritten: dict[str, str] = {}
        self._database: sqlite3.Connection | None = None
        if enabled:
            with self._forgiving():
                self._database = self._open()

    def _open(self) -> sqlite3.Connection:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        for other in [] if self._file.exists() else self._file.parent.glob(f"{self._name}-*"):
            if other.stat().st_mtime < time.time() - _KEPT_SECONDS:
                other.unlink(missing_ok=True)
        database = sqlite3.connect(self._file, timeout=10, check_same_thread=False)
        database.execute("PRAGMA synchronous = OFF")
        database.execute("CREATE TABLE IF NOT EXISTS entry (key PRIMARY KEY, value, checksum)")
        return database

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError):  # busy, read-only or full: do without
            pass
        except sqlite3.DatabaseError:  # damaged: the next run starts afresh
            self._database = None
            with suppress(OSError):
                self._file.unlink()

    def get(self, key: str) -> str | None:
        if key in self._unwritten or self._database is None:
            return self._unwritten.get(key)
        with self._forgiving():
            query = "SELECT value, checksum FROM entry WHERE key = ?"
            for value, checksum in self._database.execute(query, (key,)).fetchall():
                if isinstance(value, str) and checksum == digest(key, value):
                    return value
        return None

    def put(self, key: str, value: str) -> None:
        self._unwritten[key] = value
        if len(self._unwritten) % _WRITTEN_TOGETHER == 0:
            self.flush()

    def flush(self) -> None:
        if self._database is None or not self._unwritten:
            return
        rows = [(key, value, digest(key, value)) for key, value in self._unwritten.items()]
        with self._forgiving(), self._database:
            self._database.executemany("INSERT OR REPLACE INTO entry VALUES (?, ?, ?)", rows)
            self._unwritten.clear()

    def close(self) -> None:
        self.flush()
        if self._database is not None:
            self._database.close()
            self._database = None
