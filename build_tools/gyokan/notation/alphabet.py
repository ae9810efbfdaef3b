"""The spellings that mean the same thing."""

import re
import unicodedata

GREEK = frozenset(
    "\\" + name
    for name in (
        *("alpha", "beta", "gamma", "delta", "epsilon", "varepsilon", "zeta", "eta", "theta"),
        *("vartheta", "iota", "kappa", "lambda", "mu", "nu", "xi", "pi", "varpi", "rho", "varrho"),
        *("sigma", "varsigma", "tau", "upsilon", "phi", "varphi", "chi", "psi", "omega", "Gamma"),
        *("Delta", "Theta", "Lambda", "Xi", "Pi", "Sigma", "Upsilon", "Phi", "Psi", "Omega", "ell"),
    )
)

BOLD = (r"\mathbf", r"\boldsymbol", r"\bm", r"\pmb", r"\textbf")
UPRIGHT = (r"\mathrm", r"\text", r"\operatorname", r"\textrm", r"\mathsf", r"\mathit", r"\mbox")
ALPHABETS = (r"\mathcal", r"\mathbb", r"\mathscr", r"\mathfrak")
SWITCHES = {r"\rm": r"\mathrm", r"\bf": r"\mathbf", r"\cal": r"\mathcal", r"\sf": r"\mathsf"}
ACCENTS = (r"\hat", r"\bar", r"\tilde", r"\vec", r"\dot", r"\ddot", r"\check")

LENGTH = r"\s*-?[\d.]+\s*(?:pt|mm|cm|ex|em|mu)\s*"  # a pattern, for the space in `\\[2pt]`

SPACING = frozenset(
    (
        *("~", r"\,", r"\;", r"\:", r"\!", r"\>", "\\ ", "\\\n", r"\quad", r"\qquad", r"\enspace"),
        *(r"\displaystyle", r"\textstyle", r"\limits", r"\nolimits", r"\thinspace", r"\hline"),
        r"\mathop",
    )
)

_SAME = {
    r"\le": (r"\leq", r"\leqslant", r"\leqq", "≤", "≦"),
    r"\ge": (r"\geq", r"\geqslant", r"\geqq", "≥", "≧"),
    r"\ne": (r"\neq", "≠"),
    "<": (r"\lt",),
    ">": (r"\gt",),
    "=": (r"\equiv", r"\coloneqq", r"\triangleq"),
    r"\approx": (r"\simeq", r"\fallingdotseq", "≈", "≒", "≃"),
    r"\propto": ("∝",),
    r"\iff": (r"\Leftrightarrow", r"\Longleftrightarrow", "⇔", "⟺"),
    r"\implies": (r"\Rightarrow", r"\Longrightarrow", "⇒", "⟹"),
    r"\to": (r"\rightarrow", r"\longrightarrow", "→"),
    r"\dots": (r"\ldots", r"\cdots", r"\vdots", r"\dotsc", r"\dotsb", r"\dotsm", "…", "⋯"),
    r"\frac": (r"\dfrac", r"\tfrac", r"\cfrac"),
    r"\binom": (r"\dbinom", r"\tbinom"),
    r"\cdot": ("·", "⋅", "・"),
    r"\times": ("×",),
    "/": (r"\div", "÷"),
    "|": (r"\vert",),
    r"\|": (r"\Vert", "‖"),
    r"\{": (r"\lbrace", "｛"),
    r"\}": (r"\rbrace", "｝"),
    "[": (r"\lbrack",),
    "]": (r"\rbrack",),
    r"\colon": (":",),
    r"\top": (r"\intercal", "⊤"),
    "*": (r"\ast",),
    r"\land": (r"\wedge",),
    r"\lor": (r"\vee",),
    r"\perp": (r"\bot", "⊥"),
    r"\hat": (r"\widehat",),
    r"\bar": (r"\overline",),
    r"\tilde": (r"\widetilde",),
    r"\underbrace": (r"\overbrace",),
    r"\in": ("∈",),
    r"\infty": ("∞",),
    r"\partial": ("∂",),
    r"\nabla": ("∇",),
    r"\sum": ("∑",),
    r"\prod": ("∏",),
    r"\int": ("∫",),
    r"\pm": ("±",),
    r"\varepsilon": ("ε",),
    r"\varphi": ("φ",),
    r"\epsilon": ("ϵ",),
    r"\phi": ("ϕ",),
    r"\lambda": ("λ",),
    r"\Lambda": ("Λ",),
}


def _typed_greek() -> dict[str, str]:
    letters = {}
    for letter in map(chr, range(ord("Α"), ord("ω") + 1)):
        name = unicodedata.name(letter, "").rpartition("LETTER ")[2]
        letters[letter] = "\\" + (name.lower() if letter.islower() else name.title())
    return {letter: command for letter, command in letters.items() if command in GREEK}


SYNONYMS = _typed_greek() | {other: usual for usual, others in _SAME.items() for other in others}


def is_bold(name: str) -> bool:
    return r"\mathbf{" in name or r"\boldsymbol{" in name


def _letter(name: str) -> str:
    """Without its fonts, accents and scripts."""
    return re.split("[}_^']", name)[0].rpartition("{")[2]


def is_small_greek(name: str) -> bool:
    return _letter(name) in GREEK and _letter(name).islower()


def is_bold_capital(name: str) -> bool:
    return is_bold(name) and not _letter(name).islower()


def in_bold(name: str) -> str:
    """The canonical bold spelling of a letter, under its accents if it has any."""
    accent, brace, rest = name.partition("{")
    if accent in ACCENTS:
        return accent + brace + in_bold(rest[:-1]) + "}"
    if is_bold(name):
        return name
    return (r"\boldsymbol{" if name.startswith("\\") else r"\mathbf{") + name + "}"
