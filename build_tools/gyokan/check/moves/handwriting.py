"""Prints bare trees the way that the lines round them are written.

A part that an author has written keeps its very text. A part that has changed keeps the author's
spelling of what stands round the change: the brackets of a function, the limits of a sum, the
mark of a transpose.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from gyokan.check.identities.formulas import call
from gyokan.check.moves.terms import HALF, argument_of, bare
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.printer import bracketed, fill_template, to_latex
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import children, free_names, plain_name, walk
from gyokan.notation.tree import Expr

_OPENER = re.compile(r"(?:\\(?:left|[bB]igg?l?)\s*)?(?:[(\[]|\\\{)\s*$")
_TRANSPOSE = re.compile(
    r"\^\s*(?:\\top|\\intercal|T|\\\w+\s*\{?\s*T\s*\}?|\{(?:[^{}]|\{[^{}]*\})*\})$"
)
_REACHING = t.Sum | t.BigProduct | t.Maximum | t.Limit | t.Derivative
_STOPS_ARGUMENT = re.compile(r"\\(?:exp|ln|log|sinh?|cosh?|tanh?|sum|prod|int)(?![a-z])")
_DIFFERENTIAL = re.compile(r"\\frac\s*\{\s*(\\partial|d|\\mathrm\{d\})")
_POWERED = ("sin", "cos", "tan", "sinh", "cosh", "tanh")  # as in sin^2 x
_LOOSE = ("ln", "sin", "cos", "tan")


def _frame_name(expr: Expr) -> object:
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


def _is_compound(expr: Expr) -> bool:
    """Whether a reader might take a derivative of it for that of its first part alone."""
    return _is_signed(expr) or isinstance(expr, t.Product)


def _is_short(expr: Expr) -> bool:
    """Whether a function can take it without brackets."""
    base = expr.base if isinstance(expr, t.Power) else expr
    is_name = isinstance(expr, t.Named) and bool(expr.name) and "^" not in expr.template
    return (
        is_name
        or isinstance(expr, t.Quotient)
        or isinstance(base, t.Symbol | t.Number | t.Constant | t.Entry | t.Determinant | t.Marginal)
    )


class Handwriting:
    def __init__(self, declared: Mapping[str, Declaration]) -> None:
        self._declared = declared
        self._texts: dict[str, str] = {}  # by the printer's own text for the part
        self._brackets: dict[str, str] = {}
        self._gaps: dict[tuple[type[Expr], str, str], str] = {}
        self._frames: dict[object, tuple[str, str]] = {}
        self._names: dict[str, str] = {}
        self._transpose = self._differential = ""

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
        if isinstance(expr, t.Derivative) and (sign := _DIFFERENTIAL.match(text)):
            self._differential = self._differential or sign[1]
        elif isinstance(expr, t.Named) and "'(" in expr.template and "d" not in self._declared:
            self._differential = self._differential or "d"
        if not isinstance(expr, t.Symbol | t.Entry) and (
            is_apart or isinstance(expr, t.Binder | t.Derivative)
        ):
            for child in inner:
                while isinstance(child, t.Derivative) and child.span == expr.span:
                    child = child.body  # a higher derivative has no text for the lower ones
                if child.span != expr.span and not (isinstance(expr, t.Binder) and "dots" in text):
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
                self._frames.setdefault((name, "tall"), (before, after))

    def write(self, expr: Expr) -> str:
        return to_latex(expr, verbatim=self._verbatim)

    def _verbatim(self, expr: Expr) -> str | None:
        if (text := self._texts.get(to_latex(expr))) is not None and type(expr) is not t.Marginal:
            return text
        match expr:
            case t.Add(terms):
                return self._sum(terms)
            case t.Product(factors):
                return self._product(factors)
            case t.Negate(operand):
                return "-" + self._enclosed(operand, _is_signed(operand))
            case t.Power(t.Function(name, (angle,)), t.Number() as n) if name in _POWERED:
                return f"\\{name}^{{{self.write(n)}}}{self._argument(angle)}"
            case t.Power(base, n) if n == HALF and to_latex(call("sqrt", base)) in self._texts:
                return self.write(call("sqrt", base))
            case t.Derivative(body, variable) if is_scalar(variable) and (
                _frame_name(expr) not in self._frames or _frame_name(body) == _frame_name(expr)
            ):
                return self._derivative(expr)
            case t.Power(t.Add() as base, exponent):
                return f"{self._enclosed(base, True)}^{{{self.write(exponent)}}}"
            case t.Transpose(operand) if self._transpose:
                written = to_latex(
                    expr, verbatim=lambda x: None if x is expr else self._verbatim(x)
                )
                if isinstance(operand, t.Add):
                    return self._enclosed(operand, True) + self._transpose
                return written.removesuffix(r"^{\mathrm{T}}") + self._transpose
            case t.Marginal(name, values):
                slots = self._slots(expr, [self.write(v) if v else None for v in values])
                return plain_name(name) + bracketed(", ".join(filter(None, slots)))
            case (
                t.Named(meaning=t.Marginal() as joint)
                | t.Named(meaning=t.Quotient(t.Marginal() as joint))
            ) if not expr.name and expr.arguments:
                at = [expr.parameters.index(v.parts[0]) if v else None for v in joint.values]
                texts = [None if i is None else self.write(expr.arguments[i]) for i in at]
                by_position = dict(zip(at, self._slots(joint, texts), strict=True))
                template = re.sub(r"[^(,;| ]+ = #", "#", expr.template)
                return fill_template(template, [by_position[i] for i in range(len(expr.arguments))])
            case t.Named() if "(" in expr.template and expr.template.endswith(")"):
                name, _, inside = expr.template.partition("(")
                arguments = [self.write(argument) for argument in expr.arguments]
                return fill_template(name, arguments) + bracketed(
                    fill_template(inside[:-1], arguments)
                )
        return self._framed(expr)

    def _derivative(self, expr: t.Derivative) -> str:
        """One that the author has not written by this variable, or one of a higher order."""
        body, order, sign = expr.body, 1, self._differential or r"\partial"
        while _frame_name(body) == _frame_name(expr):
            body, order = _operand(body), order + 1
        raised = f"^{order}" if order > 1 else ""
        operator = rf"\frac{{{sign}{raised}}}{{{sign} {self.write(expr.variable)}{raised}}}"
        return f"{operator} {self._enclosed(body, _is_compound(body))}"

    def _slots(self, joint: t.Marginal, texts: Sequence[str | None]) -> list[str]:
        """An argument of a density names its variable: `k`, or else `k = 1`."""
        letters = (plain_name(slot.name) for slot in self._declared[joint.name].parameters)
        pairs = zip(letters, texts, strict=True)
        return [
            text or "" if text in (letter, None) else f"{letter} = {text}" for letter, text in pairs
        ]

    def _argument(self, operand: Expr) -> str:
        text = self.write(operand)
        return " " + text if _is_short(operand) and "/" not in text else bracketed(text)

    def _framed(self, expr: Expr) -> str | None:
        name = _frame_name(expr)
        if name is None or (isinstance(expr, t.Binder) and _is_shadowed(expr)):
            return None
        operand, frame = _operand(expr), self._frames.get(name)
        if name == "exp" and any(
            isinstance(node, t.Ranged) or argument_of("ln", node) for node in walk(operand)
        ):
            frame = self._frames.get((name, "tall"), frame)  # \exp, if the author has it and e^ too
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
            is_wide = _is_compound if isinstance(expr, t.Derivative) else _is_signed
            inside = self._enclosed(operand, is_wide(operand))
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
        last = len(factors) - 1
        pieces = [
            self._enclosed(
                factor, _is_signed(factor) or (i < last and isinstance(factor, _REACHING))
            )
            for i, factor in enumerate(factors)
        ]
        for i, factor in enumerate(factors):
            if isinstance(factor, t.Quotient) and not pieces[i].startswith("\\"):  # as in 1/2
                pieces[i] = (
                    rf"\frac{{{self.write(factor.numerator)}}}{{{self.write(factor.denominator)}}}"
                )
        text = pieces[0]
        for i, (before, factor) in enumerate(pairwise(factors)):
            written, gap = pieces[i + 1], self._gap(t.Product, before, factor)
            is_open = any(isinstance(part, _REACHING) for part in children(before))
            if _is_loose(before, pieces[i]) and (is_open or not _STOPS_ARGUMENT.match(written)):
                text = text.removesuffix(pieces[i]) + self._closed(before)
            if gap is None or (not gap and text[-1].isalpha() and written[0].isalpha()):
                is_mixed = isinstance(before, t.Number) and written.startswith(r"\frac")
                gap = r" \cdot " if written[0].isdigit() or is_mixed else " "
            text += gap + written
        return text

    def _closed(self, factor: Expr) -> str:
        if isinstance(factor, t.Function):
            name = self._names.get(factor.name, f"\\{factor.name}")
            return name + bracketed(self.write(factor.arguments[0]))
        return bracketed(self.write(factor))


def _is_shadowed(binder: t.Binder) -> bool:
    others = free_names(binder.body) - {binder.variable.name}
    return plain_name(binder.variable.name) in map(plain_name, others)


def _is_loose(factor: Expr, written: str) -> bool:
    """Whether it is a function without brackets, whose argument would take in the next factor."""
    base = factor.base if isinstance(factor, t.Power) else factor
    return (
        isinstance(base, t.Function)
        and bool(_STOPS_ARGUMENT.match(written))
        and not written.rstrip().endswith((")", "]", r"\}"))
    )
