"""Side remarks: where one starts in a row, how it reads, and which equations it cites."""

import re
import unicodedata

from gyokan.author.notes import prose, tex
from gyokan.author.notes.tex import CONDITION, JAPANESE, SPACE, TEXT

_CIRCLED = "[①-⑳]"
NUMBER = r"(?:[A-Z]\.)?\d+(?:[.-]\d+)*[a-z]?'*"
REFERENCE = r"\\(?:eq|c|C|auto)?ref\s*\{([^{}]*)\}"

_DOTS = r"(?:\\[cl]?dots(?![a-zA-Z])|\.{2,}|[…⋯・]+)"
_OPENING = r"(?:\\left|\\big)?(?:[(\[]|\\\{)"
_BECAUSE = r"(?:\\because(?![a-zA-Z])|∵)"
_POINTER = rf"(?:{_DOTS}|\\(?:leftarrow|longleftarrow|gets|Leftarrow)(?![a-zA-Z])|←)"
_SMALL = r"\\(?:small|footnotesize|scriptsize|scriptstyle|tiny)(?![a-zA-Z])"
_WORDS = re.compile(
    rf"{JAPANESE}|{_CIRCLED}|[(（]|\\(?:eq)?ref|\S\s+\S"
    r"|^\s*(?:by|for|if|where|since|as|when|with|using|and|so|thus|hence|then|i\.e\.)\W*$",
    re.IGNORECASE,
)
_CITATION = re.compile(
    rf"{REFERENCE}|\(({NUMBER}|[*★☆†]+)\)|({_CIRCLED})"
    rf"|(?:式|[Ee]qs?\.?|[Ee]quations?)[ ~]*({NUMBER})"
    rf"|(?<![\d.])(\d+\.\d+) *(?:式|より|から|を)"
)


def starts_with_words(text: str) -> bool:
    """A `\\text` that is a phrase, and not a name such as `\\text{Bern}` or `\\text{const}`."""
    command = re.match(rf"{TEXT}|\\mathrm(?={{[^}}]*\\ )", text)
    return bool(command and _WORDS.search(tex.argument(text, command.end())[0]))


def is_remark(tail: str, gap: str) -> bool:
    """Whether `tail`, which follows a whole formula after `gap`, is a remark on it."""
    wide = gap.count("&") > 1 or "quad" in gap or "\u3000" in gap
    tail = re.sub(rf"^(?:\{{?{_SMALL}\s*\{{?)", "", tail)
    pointed = re.match(rf"(?:{_POINTER}{SPACE}*)+", tail)
    rest = tail[pointed.end() :] if pointed else tail
    opened = re.match(rf"{_OPENING}{SPACE}*", rest)
    inner = rest[opened.end() :] if opened else rest
    if re.match(rf"{_BECAUSE}|{JAPANESE}|{_CIRCLED}|\\forall|{REFERENCE}", inner):
        return True
    if starts_with_words(inner):
        return True
    if re.match(TEXT, inner) and not re.match(rf"{TEXT}\s*\{{\s*const", inner):
        alone = re.fullmatch(rf"{TEXT}\s*\{{\0*\}}\W*(?:\\right\W+)?", tex.outline(inner))
        return bool(alone and (wide or pointed or "&" in gap))
    if not (wide or pointed):
        return False
    has_words = any(starts_with_words(rest[each.start() :]) for each in re.finditer(TEXT, rest))
    if wide and (pointed or has_words) and not re.match(rf"{CONDITION}|{tex.ARROW}|[-+,]", rest):
        return bool(pointed or gap.count("&") > 1 or re.search(JAPANESE, rest))
    is_one_bracket = re.fullmatch(r"[^\0]*\0+[^\0\w]*", tex.outline(rest, brackets=True))
    if opened and is_one_bracket:
        return bool(own_number(rest) or re.search(rf"{CONDITION}|{JAPANESE}|{TEXT}", inner))
    is_range = re.search(rf",\s*{_DOTS}", rest) is not None
    is_bound = tex.has(rest, CONDITION) and not tex.has(rest, rf"=|{tex.ARROW}")
    is_bare_pointer = bool(pointed) and not rest
    return not re.match(rf"{CONDITION}|[-+]", rest) and (is_range or is_bound or is_bare_pointer)


def own_number(remark: str) -> str | None:
    """The number in a remark that is nothing else, such as `\\cdots (3)`."""
    bare = re.sub(rf"{_POINTER}|{SPACE}|{TEXT}|\\left|\\right|[{{}}]", "", remark).rstrip(".,")
    found = re.fullmatch(rf"\(({NUMBER}|[*★☆†]+)\)|({_CIRCLED})", tex.narrow(bare))
    return _normal(found[1] or found[2]) if found else None


def to_markdown(remark: str) -> str:
    """A remark in mathematics mode, turned inside out: its `\\text` is prose, the rest formulas."""
    remark = re.sub(_SMALL, "", remark.replace("&", " "))
    remark = re.sub(rf"^(?:{_POINTER}|{SPACE})+", "", tex.trim(remark))
    if tex.outline(remark).strip("{}\0") == "" and remark.startswith("{"):
        remark = tex.argument(remark, 0)[0].strip()
    remark = _without_brackets(remark)
    remark = re.sub(rf"^{_BECAUSE}{SPACE}*", "", remark)
    remark = re.sub(REFERENCE, lambda found: rf"\text{{{found[0]}}}", remark)
    # A `\mathrm` of eight characters or more is taken for words, and a shorter one for a name.
    words = rf"(?:{TEXT}|\\mathrm(?=\{{\0{{8}}))\s*\{{\0*\}}|(?:{JAPANESE}|{_CIRCLED}|[、。ー])+"
    pieces: list[str] = []
    for lead, math in tex.cut(remark, words, brackets=False):
        command = re.match(rf"{TEXT}|\\mathrm", lead)
        pieces.append(tex.argument(lead, command.end())[0] if command else lead)
        if math := tex.trim(math):
            is_plain = re.fullmatch(rf"[(), ]*(?:{NUMBER}[(), ]*)*", math)
            pieces.append(math if is_plain else f" ${math}$ ")
    text = " ".join(prose.to_markdown("".join(pieces)).split())
    return re.sub(rf"^(?:{_POINTER}|∵) *", "", _without_brackets(text))


def citations(markdown: str) -> list[str]:
    """The numbers and labels that it names. A formula names none, unless it is just a number."""
    text = re.sub(r"\$[\d.() ]*[^$\d.() ][^$]*\$", " ", tex.narrow(markdown))
    return [_normal("".join(filter(None, found.groups()))) for found in _CITATION.finditer(text)]


def _without_brackets(text: str) -> str:
    shape = tex.outline(text, brackets=True)
    whole = re.fullmatch(rf"({_OPENING}|（)\0*(?:[)\]）]|\\\}})", shape)
    if whole is None or own_number(text):
        return text
    return re.sub(r"(?:\\right|\\big)?(?:[)\]）]|\\\})$", "", text[whole.end(1) :]).strip()


def _normal(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip()
