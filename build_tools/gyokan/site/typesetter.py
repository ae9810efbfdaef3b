"""LaTeX to HTML, by MathJax at build time, with each formula cached on its own."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gyokan.check.store import Store, digest

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer

MATHJAX = Path(__file__).parent / "mathjax"
FONTS = MATHJAX / "font" / "chtml" / "woff2"
INLINE = 0.0  # as a width: within a sentence, where the browser breaks it

_SCRIPT = Path(__file__).with_name("typeset.js")
_MOST_CHARACTERS = 11_000  # a fact is two lines, each within the parser's limit
_MOST_SECONDS = 20  # a backstop: the slowest formula within the limit takes far less
_MOST_MEGABYTES = 400
_REMEMBERED = 1024


class BadTexError(Exception):
    """MathJax's reason for refusing a formula."""


@dataclass(frozen=True)
class Typeset:
    """`rules` is the CSS for its glyphs. Sizes are in ems."""

    html: str
    mathml: str
    rules: list[str]
    width: float
    height: float


def typesetter_version() -> str:
    return digest(*(file.read_text("utf-8") for file in (_SCRIPT, MATHJAX / "stamp")))[:16]


class Typesetter:
    def __init__(self, *, use_cache: bool = True) -> None:
        self._store = Store("formulas", typesetter_version(), enabled=use_cache)
        self._engine: MiniRacer | None = None
        self._call = lru_cache(_REMEMBERED)(self._stored_call)

    def typeset(self, tex: str, width: float, macros: str = "{}") -> Typeset:
        """Broken into rows of at most `width` ems. `macros` is a macro table as JSON."""
        if len(tex) > _MOST_CHARACTERS:
            raise BadTexError(f"It is longer than the limit of {_MOST_CHARACTERS} characters")
        answer = self._call("typeset", tex, width, macros)
        if "error" in answer:
            raise BadTexError(answer["error"])
        return Typeset(**answer)

    def stylesheet(self) -> str:
        return str(self._call("stylesheet"))

    def warm_up(self) -> "MiniRacer":
        """Start the engine, which otherwise waits for a formula that the cache lacks."""
        self._engine = self._engine or _start_engine()
        return self._engine

    def close(self) -> None:
        self._store.close()
        self._stop_engine()

    def _stop_engine(self) -> None:
        if self._engine is not None:
            self._engine.close()
            self._engine = None

    def _stored_call(self, *call: str | float) -> Any:
        key = digest(json.dumps(call))
        if (answer := self._store.get(key)) is None:
            answer = self._run(str(call[0]), call[1:])
            self._store.put(key, answer)
        return json.loads(answer)

    def _run(self, function: str, arguments: tuple[str | float, ...]) -> str:
        from py_mini_racer import JSOOMException, JSTimeoutException

        engine = self.warm_up()
        code = f"JSON.stringify({function}(...{json.dumps(arguments)}))"
        try:
            return str(engine.eval(code, timeout_sec=_MOST_SECONDS))
        except (JSTimeoutException, JSOOMException):
            with suppress(JSOOMException):
                engine.eval("0")  # returns once the interrupted call has unwound
            self._stop_engine()
            limits = f"{_MOST_SECONDS} s and {_MOST_MEGABYTES} MB"
            raise BadTexError(f"It takes more than the limit of {limits}") from None


def _start_engine() -> "MiniRacer":
    from py_mini_racer import DEFAULT_V8_FLAGS, JSPromise, MiniRacer, init_mini_racer

    sources = {
        path.relative_to(MATHJAX).as_posix(): path.read_text("utf-8")
        for path in MATHJAX.rglob("*.js")
    }
    # With protection keys, V8 can crash if it is stopped by a thread that did not start it.
    flags = (*DEFAULT_V8_FLAGS, "--no-memory-protection-keys")
    init_mini_racer(flags=flags, ignore_duplicate_init=True)
    engine = MiniRacer()
    engine.set_hard_memory_limit(_MOST_MEGABYTES << 20)
    engine.eval(_SCRIPT.read_text("utf-8"))
    started = engine.eval(f"start({json.dumps(sources)})")
    assert isinstance(started, JSPromise)
    started.get()
    return engine
