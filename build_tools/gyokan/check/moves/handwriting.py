"""Prints bare trees the way that the lines round them are written.

A part that an author has written keeps its very text. A part that has changed keeps the author's
spelling of what stands round the change: the brackets of a function, the limits of a sum, the
mark of a transpose.
"""

import re
from collections.abc import Hashable
from itertools import pairwise

from gyokan.check.moves.terms import bare
from gyokan.notation import tree as t
from gyokan.notation.printer import bracketed, fill_template, to_latex
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import children, plain_name
from gyokan.notation.tree import Expr

_OPENER = re.compile(r"(?:\\(?:left|[bB]igg?l?)\s*)?(?:[(\[]|\\\{)\s*$")
_TRANSPOSE = re.compile(
    r"\^\s*(?:\\top|\\intercal|T|\\\w+\s*\{?\s*T\s*\}?|\{(?:[^{}]|\{[^{}]*\})*\})$"
)
_REACHING = t.Sum | t.BigProduct | t.Maximum | t.Limit | t.Derivative
_LOOSE = ("ln", "sin", "cos", "tan")


def _frame_name(expr: Expr) -> Hashable:
    """What a node's spelling depends on, apart from its one operand."""
    match expr:
        case t.Function(name, (_,)) if name not in ("sqrt", "abs", "factorial", "floor", "ceil"):
            return name
        case t.Sum() | t.BigProduct() | t.Integral():
            return type(expr), *map(to_latex, (expr.variable, expr.lower, expr.upper))
        case t.Derivative():
            return t.Derivative, to_latex(expr.variable)
        case t.Trace() | t.Determinant() | t.Expectation(_, ()):
            return type(expr)
    return None


def _operand(expr: Expr) -> Expr:
    return expr.body if isinstance(expr, t.Binder) else children(expr)[0]


def _is_signed(expr: Expr) -> bool:
    return isinstance(expr, t.Add | t.Negate)


def _is_short(expr: Expr) -> bool:
    """Whether a function can take it without brackets."""
    base = expr.base if isinstance(expr, t.Power) else expr
    is_name = isinstance(expr, t.Named) and bool(expr.name) and "^" not in expr.template
    return is_name or isinstance(base, t.Symbol | t.Number | t.Constant | t.Entry | t.Determinant)


class Handwriting:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}  # by the printer's own text for the part
        self._brackets: dict[str, str] = {}
        self._gaps: dict[tuple[type[Expr], str, str], str] = {}
        self._frames: dict[Hashable, tuple[str, str]] = {}
        self._names: dict[str, str] = {}
        self._transpose = ""

    def learn(self, tex: str, expr: Expr) -> None:
        """From a surface tree and the text that its spans are in. Earlier lessons prevail."""
        inner = [child for child in children(expr) if child.span]
        spans = sorted(child.span for child in inner if child.span)
        is_apart = all(a[1] <= b[0] for a, b in pairwise(spans))
        text = tex[slice(*expr.span)].strip() if expr.span else ""
        if text and "brace" not in text and not isinstance(expr, t.Negate):
            plain = to_latex(bare(expr))
            (self._brackets if isinstance(expr, t.Bracket) else self._texts).setdefault(plain, text)
            if is_apart and expr.span not in spans:
                self._learn_frame(tex, expr, text)
        if not isinstance(expr, t.Symbol | t.Entry) and (is_apart or isinstance(expr, t.Binder)):
            for child in inner:
                if child.span != expr.span and not _is_partial(tex, expr, child):
                    self.learn(tex, child)

    def _learn_frame(self, tex: str, expr: Expr, text: str) -> None:
        assert expr.span is not None
        if isinstance(expr, t.Add | t.Product):
            items = [
                item.operand if isinstance(item, t.Negate) else item for item in children(expr)
            ]
            for first, second, signed in zip(items, items[1:], children(expr)[1:], strict=False):
                if first.span and second.span:
                    pair = type(expr), to_latex(bare(first)), to_latex(bare(signed))
                    self._gaps.setdefault(pair, tex[first.span[1] : second.span[0]])
        elif isinstance(expr, t.Transpose) and (mark := _TRANSPOSE.search(text)):
            self._transpose = self._transpose or mark[0]
        elif isinstance(expr, t.Power) and expr.base == t.Constant("e") and expr.base.span:
            self._frames.setdefault("exp", (tex[slice(*expr.base.span)] + "^{", "}"))
        elif (name := _frame_name(expr)) and (span := _operand(expr).span):
            before, after = tex[expr.span[0] : span[0]], tex[span[1] : expr.span[1]]
            if isinstance(expr, t.Function):
                self._names.setdefault(expr.name, _OPENER.sub("", before).strip())
            is_closed = bool(_OPENER.search(before)) or isinstance(expr, t.Determinant)
            if "^" in before and not isinstance(expr, t.Ranged | t.Derivative):
                self._names.pop(getattr(expr, "name", ""), None)
            elif is_closed or isinstance(expr, t.Ranged | t.Derivative):
                self._frames.setdefault(name, (before, after))

    def write(self, expr: Expr) -> str:
        return to_latex(expr, verbatim=self._verbatim)

    def _verbatim(self, expr: Expr) -> str | None:
        if (text := self._texts.get(to_latex(expr))) is not None:
            return text
        match expr:
            case t.Add(terms):
                return self._sum(terms)
            case t.Product(factors):
                return self._product(factors)
            case t.Negate(operand):
                return "-" + self._enclosed(operand, _is_signed(operand))
            case t.Power(t.Function("sin" | "cos" | "tan" as name, (angle,)), t.Number() as n):
                return f"\\{name}^{{{self.write(n)}}}{self._argument(angle)}"
            case t.Power(t.Add() as base, exponent):
                return f"{self._enclosed(base, True)}^{{{self.write(exponent)}}}"
            case t.Transpose(operand) if self._transpose:
                written = to_latex(
                    expr, verbatim=lambda x: None if x is expr else self._verbatim(x)
                )
                if isinstance(operand, t.Add):
                    return self._enclosed(operand, True) + self._transpose
                return written.removesuffix(r"^{\mathrm{T}}") + self._transpose
            case t.Named() if "(" in expr.template and expr.template.endswith(")"):
                name, _, inside = expr.template.partition("(")
                arguments = [self.write(argument) for argument in expr.arguments]
                return fill_template(name, arguments) + bracketed(
                    fill_template(inside[:-1], arguments)
                )
        return self._framed(expr)

    def _argument(self, operand: Expr) -> str:
        is_short = _is_short(operand) or isinstance(operand, t.Quotient)
        return " " + self.write(operand) if is_short else bracketed(self.write(operand))

    def _framed(self, expr: Expr) -> str | None:
        name = _frame_name(expr)
        if name is None or (isinstance(expr, t.Binder) and _is_shadowed(expr)):
            return None
        operand, frame = _operand(expr), self._frames.get(name)
        if name in _LOOSE and (not frame or _is_short(operand)):
            return self._names.get(str(name), f"\\{name}") + self._argument(operand)
        if not frame:
            return None
        before, after = frame
        if isinstance(expr, t.Ranged | t.Derivative):
            is_above_bar = isinstance(expr, t.Derivative) and bool(after)
            if is_above_bar and not isinstance(operand, t.Symbol | t.Named | t.Apply):
                sign = re.sub(r"(\\partial|d\}?)\s*$", r"\1", before)
                before, after = f"{sign}{after}", ""
            inside = self._enclosed(operand, _is_signed(operand))
            return f"{before.rstrip()} {inside}{' ' * after[:1].isalpha()}{after}"
        inside = self.write(operand)
        opener = _OPENER.search(before)
        if opener and opener[0].strip() in ("(", "[", r"\{"):
            return before[: opener.start()] + bracketed(inside, opener[0].strip(), after.strip())
        return before + " " * before[-1:].isalpha() + inside + after

    def _enclosed(self, expr: Expr, needs_brackets: bool) -> str:
        if not needs_brackets:
            return self.write(expr)
        return self._brackets.get(to_latex(expr)) or bracketed(self.write(expr))

    def _gap(self, kind: type[Expr], first: Expr, second: Expr) -> str | None:
        first = first.operand if isinstance(first, t.Negate) else first
        return self._gaps.get((kind, to_latex(first), to_latex(second)))

    def _sum(self, terms: tuple[Expr, ...]) -> str:
        text = self.write(terms[0])
        for before, term in pairwise(terms):
            size = term.operand if isinstance(term, t.Negate) else term
            text += self._gap(t.Add, before, term) or (" + " if size is term else " - ")
            text += self._enclosed(size, _is_signed(size))
        return text

    def _product(self, factors: tuple[Expr, ...]) -> str:
        text = ""
        for position, factor in enumerate(factors):
            following = factors[position + 1] if position + 1 < len(factors) else None
            reaches = following is not None and isinstance(factor, _REACHING)
            written = self._enclosed(factor, _is_signed(factor) or reaches)
            if following and _takes_in(factor, written, following):
                written = self._closed(factor)
            if position:
                gap = self._gap(t.Product, factors[position - 1], factor)
                is_number = written[0].isdigit() or (
                    text[-1].isdigit() and written.startswith(r"\frac")
                )
                if gap is None or (not gap and text[-1].isalpha() and written[0].isalpha()):
                    gap = r" \cdot " if is_number and is_scalar(factor) else " "
                text += gap
            text += written
        return text

    def _closed(self, call: Expr) -> str:
        if isinstance(call, t.Function):
            name = self._names.get(call.name, f"\\{call.name}")
            return name + bracketed(self.write(call.arguments[0]))
        return bracketed(self.write(call))


def _is_partial(tex: str, parent: Expr, child: Expr) -> bool:
    """In `\\sin^2 x`, or `x_1 + \\dots + x_N`, a child's text is not the child's alone."""
    assert child.span is not None
    return isinstance(parent, t.Binder) and "dots" in tex[slice(*(parent.span or child.span))]


def _is_shadowed(binder: t.Binder) -> bool:
    return to_latex(binder).count(plain_name(binder.variable.name) + "'") > to_latex(
        binder.body
    ).count(plain_name(binder.variable.name) + "'")


def _takes_in(factor: Expr, written: str, following: Expr) -> bool:
    """Whether a function without brackets would take the next factor as part of its argument."""
    call = factor.base if isinstance(factor, t.Power) else factor
    if not isinstance(call, t.Function) or call.name not in (
        *_LOOSE,
        "exp",
        "sinh",
        "cosh",
        "tanh",
    ):
        return False
    is_closed = written.rstrip().endswith((")", "]", r"\}")) or not written.startswith("\\")
    next_call = following.base if isinstance(following, t.Power) else following
    stops = isinstance(next_call, t.Ranged) or getattr(next_call, "name", "") in (*_LOOSE, "exp")
    return not is_closed and not stops
