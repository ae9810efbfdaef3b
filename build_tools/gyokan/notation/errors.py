"""What goes wrong in one formula, and the limits on its size."""

from gyokan.diagnostics import Diagnostic
from gyokan.notation.tree import Span
from gyokan.spec.text import Text

MOST_CHARACTERS = 5_000
MOST_TOKENS = 10_000  # once macros are expanded
MOST_NESTING = 40
MOST_DIGITS = 200
MOST_ORDER = 8  # of a derivative
MOST_FACTORS = 10_000  # read in one line, counting those that are read again to decide a meaning
MOST_NODES = 20_000  # once definitions are expanded
MOST_DEPTH = 80  # likewise
MOST_BARS = 24  # plain ones, in one bracket
MOST_MATRIX_POWER = 12


class NotationError(Exception):
    """`subject` is the name that is not declared, so that a reader can report it only once."""

    def __init__(
        self, code: str, span: Span | None, message: str, help: str = "", subject: str = ""
    ) -> None:
        super().__init__(message)
        self.code, self.span, self.message = code, span, message
        self.help, self.subject = help, subject

    def diagnostic(self, source: Text) -> Diagnostic:
        span = self.span or (0, len(source.value))
        return Diagnostic(self.code, source.locate(*span), self.message, self.help)


def two_readings(span: Span | None, written: str, first: str, second: str) -> NotationError:
    return NotationError(
        "ambiguous", span, f"`{written}` has two readings", f"write `{first}` or `{second}`"
    )


def unsupported(span: Span | None, what: str, help: str = "") -> NotationError:
    return NotationError("unsupported", span, f"{what} cannot be checked", help)


def past_limit(span: Span | None, what: str, limit: int) -> NotationError:
    return NotationError(
        "limit", span, f"{what} is past the limit of {limit:,}", "split it into smaller formulas"
    )
