"""Trees back to LaTeX that reads as the same tree."""

import re
from collections.abc import Callable
from fractions import Fraction

from gyokan.notation import tree as t
from gyokan.notation.alphabet import is_bold
from gyokan.notation.shapes import SCALAR, Shape, is_entry_of_matrix, is_scalar, shape_of
from gyokan.notation.tokens import join_tex
from gyokan.notation.traversal import free_names, plain_name, substitute
from gyokan.notation.tree import Expr

RELATION_TEX = {"=": "=", "!=": r"\ne", "<": "<", "<=": r"\le", ">": ">", ">=": r"\ge"}
RELATION_TEX |= {name: "\\" + name for name in ("propto", "approx", "iff", "implies")}

_FUNCTION_FORMS = {
    "sqrt": r"\sqrt{#0}",
    "abs": r"\left|#0\right|",
    "floor": r"\left\lfloor #0\right\rfloor",
    "ceil": r"\left\lceil #0\right\rceil",
    "binomial": r"\binom{#0}{#1}",
    "delta": r"\delta_{#0,#1}",
    "bessel_i": r"I_{#0}(#1)",
}
_FUNCTION_NAMES = {"gamma": r"\Gamma", "digamma": r"\psi", "sign": r"\operatorname{sgn}"}
_FUNCTION_NAMES |= {n: rf"\operatorname{{{n}}}" for n in ("erf", "arsinh", "arcosh", "artanh")}
_OPERATORS = {t.Sum: r"\sum", t.BigProduct: r"\prod", t.Maximum: r"\max"}
_QUALITIES = {
    "integer": r"\in \mathbb{Z}",
    "symmetric": r"\in \mathbb{S}",
    "definite": r"\succ 0",
    "defined": r"\in \mathbb{R}",
}
_TRANSPOSED = r"\mathrm{T}"
_TALL = re.compile(r"\\(?:frac|sum|prod|int|begin|binom|left)(?![a-z])")
_STATEMENTS = t.And | t.Or | t.ForAll | t.Implies | t.Iff


def to_latex(
    expr: Expr, explicit: bool = False, verbatim: Callable[[Expr], str | None] | None = None
) -> str:
    """`explicit` brackets every operand. `verbatim` may give a node's own source text."""
    return _Printer(explicit, verbatim).text(expr)


def describe_shape(shape: Shape) -> str:
    rows, columns = map(to_latex, shape)
    if shape == SCALAR:
        return "a scalar"
    if t.ONE in shape:
        return f"a column of {rows}" if shape[1] == t.ONE else f"a row of {columns}"
    return f"a {rows} × {columns} matrix"


def bracketed(tex: str, opener: str = "(", closer: str = ")") -> str:
    return rf"\left{opener}{tex}\right{closer}" if _TALL.search(tex) else opener + tex + closer


def fill_template(template: str, arguments: list[str]) -> str:
    pieces = re.split(r"#(\d+)", template)
    return join_tex(*(arguments[int(p)] if i % 2 else p for i, p in enumerate(pieces)))


def with_indices(name: str, indices: list[str]) -> str:
    """A family's name, such as `t_{nk}` or `x^{(n)}`, at other indices."""
    if not indices:
        return name
    if name.endswith(")}") and not re.search(r"_\{[^{}]*\}$", name):
        return f"{name.rpartition('^')[0]}^{{({indices[0]})}}"
    joined = "".join(indices) if all(len(index) == 1 for index in indices) else ",".join(indices)
    return f"{name.rpartition('_')[0] or name}_{{{joined}}}"


def _number(value: Fraction) -> str:
    if value < 0:
        return "-" + _number(-value)
    if value.denominator == 1:
        return str(value)
    places = next((n for n in range(1, 400) if 10**n % value.denominator == 0), None)
    if places is None:
        return rf"\frac{{{value.numerator}}}{{{value.denominator}}}"
    digits = str(int(value * 10**places)).zfill(places + 1)
    return f"{digits[:-places]}.{digits[-places:]}"


def _is_signed(expr: Expr) -> bool:
    return isinstance(expr, t.Add | t.Negate) or (isinstance(expr, t.Number) and expr.value < 0)


def _is_open(expr: Expr) -> bool:
    """Whether it would reach over a factor written after it."""
    if isinstance(expr, t.Product | t.MatrixProduct):
        return _is_open(expr.factors[-1])
    return isinstance(expr, t.Sum | t.BigProduct | t.Maximum | t.Limit | t.Derivative)


def _takes_a_script(expr: Expr) -> bool:
    if isinstance(expr, t.Number):
        return expr.value >= 0 and expr.value.denominator == 1
    if isinstance(expr, t.Function):
        return expr.name in ("abs", "gamma", "binomial", "bessel_i")
    if isinstance(expr, t.Symbol):
        return "^" not in expr.name and "'" not in expr.name
    if isinstance(expr, t.Named):
        return "^" not in expr.template and not expr.template.startswith((r"\log", r"\frac"))
    closed = t.Constant | t.Bracket | t.Apply | t.Matrix | t.Determinant | t.Identity | t.Filled
    return isinstance(expr, closed | t.Entry | t.Expectation | t.Marginal)


class _Printer:
    def __init__(self, explicit: bool, verbatim: Callable[[Expr], str | None] | None) -> None:
        self._explicit, self._verbatim = explicit, verbatim

    def text(self, expr: Expr) -> str:
        if self._verbatim and (written := self._verbatim(expr)) is not None:
            return written
        if isinstance(expr, t.Binder):
            return self._binder(self._unshadowed(expr))
        return self._value(expr) or self._matrix(expr) or self._statement(expr)

    def _operand(self, expr: Expr, needs_brackets: bool) -> str:
        compound = isinstance(expr, t.Product | t.MatrixProduct | t.Binder | t.Derivative)
        wrap = needs_brackets or (self._explicit and compound)
        return bracketed(self.text(expr)) if wrap else self.text(expr)

    def _all(self, exprs: tuple[Expr, ...]) -> list[str]:
        return [self.text(expr) for expr in exprs]

    def _raised(self, base: Expr, script: str) -> str:
        """On an entry these two scripts could be meant for its matrix, but for `A_{ij}^{-1}`."""
        is_unclear = is_entry_of_matrix(base) and script in ("-1", _TRANSPOSED)
        if is_unclear and script == "-1":
            is_unclear = not re.match(r"\\?[A-Za-z]+_", self.text(base))
        return f"{self._operand(base, is_unclear or not _takes_a_script(base))}^{{{script}}}"

    def _value(self, expr: Expr) -> str:
        match expr:
            case t.Number(value):
                return _number(value)
            case t.Constant(name):
                return {"e": r"\mathrm{e}", "pi": r"\pi", "infinity": r"\infty"}[name]
            case t.UnknownSize():
                return "?"
            case t.Symbol(name, indices):
                return with_indices(plain_name(name), self._all(indices))
            case t.Apply(name, arguments, indices):
                head = with_indices(plain_name(name), self._all(indices))
                return head + bracketed(", ".join(self._all(arguments)))
            case t.Marginal(name, values):
                present = tuple(value for value in values if value is not None)
                return plain_name(name) + bracketed(", ".join(self._all(present)))
            case t.Named():
                return fill_template(expr.template, self._all(expr.arguments))
            case t.Bracket(operand):
                return bracketed(self.text(operand))
            case t.Add((first, *rest)):
                return self._operand(first, isinstance(first, t.Add)) + "".join(
                    map(self._term, rest)
                )
            case t.Negate(operand):
                return "-" + self._operand(operand, _is_signed(operand))
            case t.Product(factors) | t.MatrixProduct(factors):
                return self._product(factors)
            case t.Quotient(numerator, denominator):
                return rf"\frac{{{self.text(numerator)}}}{{{self.text(denominator)}}}"
            case t.Power(base, exponent):
                return self._raised(base, self.text(exponent))
            case t.Function():
                return self._function(expr)
            case t.Cases(conditions, values):
                whens = [r"\text{otherwise}" if c == t.TRUE else self.text(c) for c in conditions]
                rows = map(" & ".join, zip(self._all(values), whens, strict=True))
                return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"
            case t.Derivative(body, variable):
                operator = rf"\frac{{\partial}}{{\partial {self.text(variable)}}} "
                return operator + self._operand(body, _is_signed(body))
            case t.Expectation(body, given):
                condition = r" \mid " + ", ".join(self._all(given)) if given else ""
                return r"\mathbb{E}" + bracketed(self.text(body) + condition, "[", "]")
        return ""

    def _term(self, term: Expr) -> str:
        if isinstance(term, t.Negate):
            return " - " + self._operand(term.operand, _is_signed(term.operand))
        return " + " + self._operand(term, _is_signed(term))

    def _product(self, factors: tuple[Expr, ...]) -> str:
        text = ""
        for position, factor in enumerate(factors, 1):
            reaches = _is_open(factor) and position < len(factors)
            written = self._operand(factor, _is_signed(factor) or reaches)
            after_number = text[-1:].isdigit() and written.startswith(r"\frac")
            needs_dot = self._explicit or written[0].isdigit() or after_number
            text += written if not text else (r" \cdot " if needs_dot else " ") + written
        return text

    def _function(self, function: t.Function) -> str:
        arguments = self._all(function.arguments)
        if function.name in _FUNCTION_FORMS:
            return fill_template(_FUNCTION_FORMS[function.name], arguments)
        if function.name == "factorial":
            (operand,) = function.arguments
            return self._operand(operand, not _takes_a_script(operand)) + "!"
        name = _FUNCTION_NAMES.get(function.name, "\\" + function.name)
        return name + bracketed(", ".join(arguments))

    def _matrix(self, expr: Expr) -> str:
        match expr:
            case t.Transpose(operand):
                return self._raised(operand, _TRANSPOSED)
            case t.Inverse(operand):
                return self._raised(operand, "-1")
            case t.Determinant(operand) if not is_scalar(operand):
                return join_tex(r"\left|", self.text(operand), r"\right|")
            case t.Determinant(operand) | t.Trace(operand) | t.Diagonal(operand):
                name = {t.Determinant: "det", t.Trace: "Tr", t.Diagonal: "diag"}[type(expr)]
                return rf"\operatorname{{{name}}}" + bracketed(self.text(operand))
            case t.Entry():
                return self._entry(expr)
            case t.Matrix(cells):
                rows = r" \\ ".join(" & ".join(self._all(row)) for row in cells)
                return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"
            case t.Identity(size):
                return r"\mathbf{I}" + (f"_{{{self.text(size)}}}" if self._explicit else "")
            case t.Filled(value):
                return rf"\mathbf{{{value}}}"
        return ""

    def _entry(self, entry: t.Entry) -> str:
        rows, columns = shape_of(entry.operand)
        both = (entry.row, entry.column)
        indices = self._all(both[:1] if columns == t.ONE else both[1:] if rows == t.ONE else both)
        written = self.text(entry.operand)
        if isinstance(entry.operand, t.Symbol) and not re.search("[_^']", written):
            light = re.sub(r"\\(?:mathbf|boldsymbol)\{([^{}]*)\}", r"\1", written)
            return with_indices(light if is_bold(written) else written, indices)
        is_closed = isinstance(entry.operand, t.Bracket | t.Matrix)
        return with_indices((written if is_closed else bracketed(written)) + "_", indices)

    def _unshadowed(self, binder: t.Binder) -> t.Binder:
        """Prime the variable while another name in the body is spelt like it."""
        old = binder.variable
        taken = {plain_name(name) for name in free_names(binder.body) - {old.name}}
        name = plain_name(old.name)
        if name not in taken:
            return binder
        while name in taken:
            name += "'"
        new = t.Symbol(name + "#0", (), old.rows, old.columns)
        return type(binder)(new, substitute(binder.body, {old.name: new}), *binder.parts[2:])

    def _binder(self, expr: t.Binder) -> str:
        variable = self.text(expr.variable)
        body = self._operand(expr.body, _is_signed(expr.body))
        if isinstance(expr, t.Limit):
            side = {1: "^{+}", -1: "^{-}", 0: ""}[expr.side]
            return rf"\lim_{{{variable} \to {self.text(expr.target)}{side}}} {body}"
        if isinstance(expr, t.At):
            return rf"\left. {body} \right|_{{{variable} = {self.text(expr.value)}}}"
        assert isinstance(expr, t.Ranged)
        lower, upper = self.text(expr.lower), self.text(expr.upper)
        match expr:
            case t.Integral():
                ends = f"_{{{lower}}}^{{{upper}}}" if is_scalar(expr.variable) else ""
                return rf"\int{ends} {body} \,\mathrm{{d}}{variable}"
            case t.ForAll():
                return rf"{self.text(expr.body)} \quad ({variable} = {lower}, \dots, {upper})"
            case t.Tabulated():
                ends_at = (substitute(expr.body, {expr.variable.name: e}) for e in expr.parts[2:])
                first, last = map(self.text, ends_at)
                return rf"\begin{{pmatrix}} {first} \\ \vdots \\ {last} \end{{pmatrix}}"
        return f"{_OPERATORS[type(expr)]}_{{{variable}={lower}}}^{{{upper}}} {body}"

    def _statement(self, expr: Expr) -> str:
        match expr:
            case t.Relation(operator, left, right):
                return f"{self.text(left)} {RELATION_TEX[operator]} {self.text(right)}"
            case t.And(statements) | t.Or(statements):
                word = r" \land " if isinstance(expr, t.And) else r" \lor "
                return word.join(self._operand(s, isinstance(s, _STATEMENTS)) for s in statements)
            case t.Is(quality, operand):
                return f"{self.text(operand)} {_QUALITIES[quality]}"
            case t.Independent(symbols):
                return r" \perp ".join(self._all(symbols))
            case t.Implies(left, right) | t.Iff(left, right) | t.Proportional(left, right):
                sign = {t.Implies: "implies", t.Iff: "iff", t.Proportional: "propto"}[type(expr)]
                return f"{self.text(left)} {RELATION_TEX[sign]} {self.text(right)}"
            case t.UpToConstant(left, right):
                return rf"{self.text(left)} = {self.text(right)} + \text{{const}}"
        raise TypeError(f"no LaTeX for {type(expr).__name__}")
