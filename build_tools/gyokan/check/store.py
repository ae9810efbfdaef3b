"""A cache of text by key. Losing it, or any part of it, costs only time.

It lives in the user's cache folder, never in the project, where a pull request could plant a
verdict. Each value is stored with a checksum, so that a damaged one reads as missing.
"""

import hashlib
import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
_SOURCE_SUFFIXES = (".py", ".yaml", ".html")
_KEPT_SECONDS = 7 * 24 * 3600
_WRITTEN_TOGETHER = 200
_Record = TypeVar("_Record")
_path = cache(Path)  # every step of a page names the same file


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


def to_json(record: object) -> str:
    """Python's own encoder, unlike msgspec's, takes a file name that is not Unicode."""
    plain = msgspec.to_builtins(record, enc_hook=str)  # for paths and markup
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"))


def from_json(text: str, kind: type[_Record]) -> _Record:
    return msgspec.convert(json.loads(text), kind, dec_hook=lambda _, name: _path(name))


@cache
def code_version(*folders: str, libraries: tuple[str, ...] = ()) -> str:
    """Changes with the package's sources in those folders, and when a library is reinstalled."""
    files = [str(_PACKAGE / "diagnostics.py")]
    files += sorted(
        f"{folder}/{name}"
        for top in folders
        for folder, _, names in os.walk(_PACKAGE / top)
        for name in names
        if name.endswith(_SOURCE_SUFFIXES)
    )
    origins = (spec.origin for name in libraries if (spec := find_spec(name)))
    installed = [str(Path(origin).stat().st_mtime_ns) for origin in origins if origin]
    return digest(*(Path(file).read_text(encoding="utf-8") for file in files), *installed)[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("GYOKAN_CACHE") or user_cache_path("gyokan"))


class Store:
    """One file for each name and version. Writes wait for `flush`.

    If it is not enabled, or once its file has failed, it is a temporary one.
    """

    def __init__(self, name: str, version: str, *, enabled: bool = True) -> None:
        self._file = cache_folder() / f"{name}-{version}.sqlite"
        self._unwritten: dict[str, str] = {}
        self._database = _connect("")
        if enabled:
            with self._forgiving():
                self._file.parent.mkdir(parents=True, exist_ok=True)
                if not self._file.exists():
                    _remove_old(name)
                self._use(self._file)

    def _use(self, file: Path | str) -> None:
        previous, self._database = self._database, _connect(file)
        previous.close()

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError):  # locked, read-only or full: do without
            self._use("")
        except sqlite3.DatabaseError:  # damaged: the next run starts afresh
            self._use("")
            with suppress(OSError):
                self._file.unlink()

    def get(self, key: str) -> str | None:
        if key in self._unwritten:
            return self._unwritten[key]
        with self._forgiving():
            query = "SELECT value, checksum FROM entry WHERE key = ?"
            for packed, checksum in self._database.execute(query, (key,)).fetchall():
                if isinstance(packed, bytes) and checksum == _checksum(key, packed):
                    return zlib.decompress(packed).decode(errors="surrogatepass")
        return None

    def put(self, key: str, value: str) -> None:
        self._unwritten[key] = value
        if len(self._unwritten) % _WRITTEN_TOGETHER == 0:
            self.flush()

    def flush(self) -> None:
        if not self._unwritten:
            return
        rows = []
        for key, value in self._unwritten.items():
            packed = zlib.compress(value.encode(errors="surrogatepass"), 1)
            rows.append((key, packed, _checksum(key, packed)))
        with self._forgiving(), self._database:
            self._database.executemany("INSERT OR REPLACE INTO entry VALUES (?, ?, ?)", rows)
        self._unwritten.clear()

    def close(self) -> None:
        self.flush()
        self._database.close()


def _checksum(key: str, packed: bytes) -> bytes:
    return hashlib.sha256(key.encode() + packed).digest()


def _connect(file: Path | str) -> sqlite3.Connection:
    """With no name, SQLite makes a database that goes when it is closed."""
    database = sqlite3.connect(file, timeout=10, check_same_thread=False)
    database.execute("PRAGMA synchronous = OFF")
    database.execute("CREATE TABLE IF NOT EXISTS entry (key PRIMARY KEY, value, checksum)")
    return database


def _remove_old(name: str) -> None:
    for file in cache_folder().glob(f"{name}-*"):
        if file.stat().st_mtime < time.time() - _KEPT_SECONDS:
            file.unlink(missing_ok=True)
