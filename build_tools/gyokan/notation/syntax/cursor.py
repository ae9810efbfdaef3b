"""A position in a run of tokens, and TeX's rules for arguments and scripts."""

from dataclasses import dataclass

from gyokan.notation.errors import MOST_ORDER, NotationError, past_limit
from gyokan.notation.syntax.bars import with_bars_paired
from gyokan.notation.tokens import Token, Tokens, content, spell
from gyokan.notation.tree import Span

END = Token("sign", "", (0, 0))
_TAKES_ARGUMENTS = {r"\frac": 2, r"\sqrt": 1}
_ORDERS = {f"({order})": order for order in range(1, MOST_ORDER + 1)}


@dataclass(slots=True)
class Scripts:
    sub: Tokens = ()
    sup: Tokens = ()
    primes: int = 0

    def on_function(self) -> "Scripts":
        """There `^{(3)}` is three primes."""
        order = _ORDERS.get(spell(self.sup))
        return Scripts(self.sub, (), order) if order and not self.primes else self


NO_SCRIPTS = Scripts()


class Cursor:
    def __init__(self, tokens: Tokens, around: Span | None = None) -> None:
        self.tokens = with_bars_paired(tokens)
        self.position = 0
        self._around = around

    @property
    def done(self) -> bool:
        return self.position >= len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        position = self.position + ahead
        return self.tokens[position] if 0 <= position < len(self.tokens) else END

    def take(self) -> Token:
        if self.done:
            raise self.missing()
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, *texts: str) -> bool:
        found = self.peek().text in texts
        self.position += found
        return found

    def since(self, start: int) -> Span:
        return self.tokens[start].span[0], self.tokens[self.position - 1].span[1]

    def spelt_since(self, start: int) -> str:
        return spell(self.tokens[start : self.position])

    def missing(self) -> NotationError:
        if not self.tokens:
            return NotationError("syntax", self._around, "an expression is missing here", "add it")
        last = self.tokens[-1]
        message = f"nothing follows `{spell([last])}`"
        return NotationError("syntax", last.span, message, "finish the formula, or remove this")

    def argument(self) -> Tokens:
        """One argument as TeX takes it: a braced group, or a single token."""
        start, token = self.position, self.take()
        for _ in range(_TAKES_ARGUMENTS.get(token.text, 0)):
            self.take()
        if token.text == "{" and not token.inner:
            raise NotationError(
                "syntax", token.span, "these braces are empty", "fill or remove them"
            )
        if (token.kind == "group" and token.text != "{") or token.text in ("-", "+", "^", "_"):
            if token.text in ("+", "-") and self.done:  # `0^+`
                return (token,)
            message = f"TeX takes only `{token.text}` as the argument here"
            raise NotationError("syntax", token.span, message, "put all of it in braces: `{...}`")
        if token.kind == "digit" and self.peek(-2).text in ("^", "_"):
            self._refuse_second_digit(token)
        # All that one macro or font command gives has one span, and TeX may take all of it.
        is_cut = self.peek(-1).span == self.peek().span != self.tokens[start - 1].span
        if is_cut and token.text != "{":
            message = "it is not clear how much of this is the argument"
            raise NotationError("ambiguous", token.span, message, "put it in braces: `{...}`")
        return content(token) if self.position == start + 1 else self.tokens[start : self.position]

    def _refuse_second_digit(self, digit: Token) -> None:
        after, mark = self.peek(), self.peek(-2).text
        if after.kind == "digit" and after.span[0] == digit.span[1]:
            both = digit.text + after.text
            raise NotationError(
                "ambiguous",
                (digit.span[0], after.span[1]),
                f"in `{mark}{both}`, TeX takes only the {digit.text} as the script",
                rf"write `{mark}{{{both}}}` or `{mark}{digit.text} \cdot {after.text}`",
            )

    def limits(self) -> Scripts:
        """The scripts of something that takes no prime."""
        start, found = self.position, self.scripts()
        if found.primes:
            raise NotationError(
                "syntax", self.since(start), "a prime cannot stand here", "remove it"
            )
        return found

    def scripts(self) -> Scripts:
        """Subscript, superscript and primes, in any order."""
        found = NO_SCRIPTS
        while (mark := self.peek()).text in ("_", "^", "'"):
            self.take()
            if mark.text == "'":
                found = Scripts(found.sub, found.sup, found.primes + 1)
                continue
            if found.sub if mark.text == "_" else found.sup:
                message = f"a second `{mark.text}` on the same base"
                raise NotationError("syntax", mark.span, message, "add brackets around the first")
            script = self.argument()
            if mark.text == "_":
                found = Scripts(script, found.sup, found.primes)
                continue
            primes = next((i for i, s in enumerate(script) if s.text != r"\prime"), len(script))
            found = Scripts(found.sub, script[primes:], found.primes + primes)
        if found.primes > MOST_ORDER:
            raise past_limit(self.peek(-1).span, "the number of primes", MOST_ORDER)
        return found
