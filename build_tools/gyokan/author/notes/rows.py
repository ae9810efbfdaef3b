"""A display cut into rows, each whole, with its layout gone and its remarks apart."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from gyokan.author.notes import prose, remarks, tex
from gyokan.author.notes.passages import ENVIRONMENTS
from gyokan.author.notes.tex import LINK, RELATION, SPACE, TEXT, command

_WRAPPER = re.compile(
    rf"\\begin\{{(?:{ENVIRONMENTS})\*?\}}(?:\[[tbc]\])?(?:\{{(?:\d+|[rclRCL]+)\}})?"
    rf"|\\end\{{(?:{ENVIRONMENTS})\*?\}}"
)
_ARRAY = re.compile(r"\s*\\begin\{array\}\{[^{}]*\}(.*)\\end\{array\}(\W*)", re.DOTALL)
_ROW_END = r"\\\\\*?(?:\s*\[\s*-?[\d.]*\s*(?:pt|em|ex|mm|cm|in|\\\w+)\s*\])?|\\(?:cr|newline)\b"
_OPENER = re.compile(
    rf"{TEXT}|\\(?:because|[cl]?dots|leftarrow|forall|left|eqref)|\.\.|[(\[∵…←①-⑳\u3000]|{tex.JAPANESE}"
)
_GAP = re.compile(rf"(?:&|{SPACE})+|(?={_OPENER.pattern})")
_OPERATOR = r"(?:[-+/×]|\\(?:times|cdot|pm|mp)(?![a-zA-Z]))"
_JOINT = rf"(?:{_OPERATOR}|{LINK})"
_IGNORED = re.compile(
    r"\\(?:displaystyle|textstyle|MoveEqLeft|qedhere|qed|blacksquare|square|displaybreak|hfill"
    r"|allowbreak|mathstrut|nonumber|notag)(?![a-zA-Z])|(?<![\^_}a-zA-Z])\{\}(?![\^_])"
)
_TAG, _LABEL = r"\\(?:tag\*?|eqno)(?![a-zA-Z(])", command("label")
_CONNECTIVE = re.compile(rf"{TEXT}\s*\{{\s*(?:and|かつ|および|また)\s*\}}")
_FONT_SWITCH = re.compile(r"(?<![_^}a-zA-Z])\{\\(rm|bf|cal) +(\w+)\}")
_SCRIPT = r"_(\w|\{[^{}]*\})"
_COMBINATION = re.compile(rf"(?:^|\{{\}}|(?<=[ =(]))\s*{_SCRIPT} *(?:C|\\mathrm\{{C\}}){_SCRIPT}")
# Names typed as plain letters, which LaTeX would set as a product.
_SPELLINGS = [
    (re.compile(rf"(?<![\\a-zA-Z{{_^]){typed}"), meant)
    for typed, meant in (
        (r"(exp|log|ln|sin|cos|tan|det)(?=[\s(\\^_])", r"\\\1"),
        (r"([Vv]ar|[Cc]ov|[Tt]r)(?=[(\[]|\\left)", r"\\operatorname{\1}"),
        (r"V(?=(?:\\left)?(?:\[|\([^()]*[XYZ]))", r"\\operatorname{var}"),
        (r"E(?=(?:\\left)?\([^()]*[XYZ])", r"\\mathbb{E}"),
    )
]
_LONGEST_ROW = 3_000
_LONGEST_JOINT = len(r"\Longleftrightarrow")
_MOST_GAPS = 60  # looked at in one row


@dataclass
class Row:
    """`lead` is prose that the notes put before it. `numbered` rows get LaTeX's own number."""

    math: str
    line: int
    remarks: list[str] = field(default_factory=list)
    lead: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    number: str | None = None  # written by hand, so it may be its own or a citation
    numbered: bool = False
    closed: bool = False  # it ends with a comma or a full stop
    indented: bool = False  # it has nothing before its first `&`

    def absorb(self, later: "Row") -> None:
        self.remarks += later.lead + later.remarks
        self.tags += later.tags
        self.labels += later.labels
        self.number = later.number or self.number
        self.numbered |= later.numbered
        self.closed = later.closed if later.math else self.closed


def rows_of(display: str, line: int) -> list[Row] | None:
    """None if the display is not rows of equations, as a system in a brace is not."""
    if re.search(rf"\\left\s*\\?\S\s*\\begin\{{(?:{ENVIRONMENTS})", display):
        return None
    opening = re.match(r"\s*\\begin\{(\w+)(\*?)\}", display)
    environment, starred = opening.groups() if opening else ("", "*")
    each_numbered = not starred and environment in ("align", "alignat", "eqnarray", "gather")
    body = _unwrapped(_with_names_last(display))
    rows: list[Row] = []
    offset = 0
    for _, text in tex.cut(body, _ROW_END, brackets=False):
        if len(text) > _LONGEST_ROW:
            return None
        # Unwrapping has moved the row, so its line is found by how it starts.
        start = max(display.find(text[:40], offset), offset)
        line, offset = line + display.count("\n", offset, start), start
        rows += _read_row(text, line, each_numbered)
    rows = _joined(rows, always=environment == "multline")
    if rows and not starred and environment in ("equation", "multline"):
        rows[-1].numbered = True
    return rows


def _with_names_last(display: str) -> str:
    """The `\\label` that opens an `equation` names its result, which is the last row."""
    inner = (each.start() for each in _WRAPPER.finditer(display) if "\\begin" in each[0])
    start = next(filter(None, inner), 0)
    if "\\\\" in display[:start]:
        return display
    head, tags = tex.take(display[:start], _TAG)
    head, labels = tex.take(head, _LABEL)
    names = [rf"\tag{{{tag}}}" for tag in tags] + [rf"\label{{{label}}}" for label in labels]
    return head + display[start:] + "".join(names)


def _unwrapped(display: str) -> str:
    body = _WRAPPER.sub(" ", display)
    array = _ARRAY.fullmatch(body)
    body = array[1] if array and tex.has(array[1], RELATION) else body
    body = re.sub(r"\\eqno\s*\(([^()]*)\)", r"\\tag{\1}", body)
    for name in ("lefteqn", "boxed", "shoveleft", "shoveright", "mathrel"):
        body = tex.rewrite(body, command(name), 1, " {} ".format)
    body = tex.rewrite(body, command("textcolor"), 2, "{{{1}}}".format)
    body = tex.rewrite(body, command("color", "[hv]?phantom", r"vspace\*?"), 1, lambda _: " ")
    return tex.rewrite(body, command(r"hspace\*?"), 1, lambda _: r"\qquad ")


def _read_row(text: str, line: int, numbered: bool) -> list[Row]:
    row = Row("", line)
    text, leads = tex.take(text, command("intertext", "shortintertext"))
    row.lead = [prose.to_markdown(lead) for lead in leads]
    text, tags = tex.take(text, _TAG)
    text, row.labels = tex.take(text, _LABEL)
    row.numbered = numbered and not tags and not re.search(r"\\(?:nonumber|notag)", text)
    for tag in tags:
        if number := remarks.own_number(f"({tag.strip('()$')})"):
            row.tags.append(number)
        elif re.fullmatch(r"[A-Za-z][\w.-]{0,3}", tag):
            row.tags.append(tag)
        else:
            row.remarks.append(prose.to_markdown(tag))
    text = tex.rewrite(text, command("overset", "stackrel"), 2, _annotation_taker(row))
    text = _IGNORED.sub(" ", _narrow_outside_text(text)).strip()
    row.indented = re.match(r"&|\\q?quad", text) is not None
    text = _without_leading_words(text, row)
    return _apart(text, row)


def _narrow_outside_text(text: str) -> str:
    if text == tex.narrow(text):
        return text
    stretches = tex.cut(text, rf"{TEXT}\s*\{{\0*\}}", brackets=False)
    return " ".join(lead + tex.narrow(rest) for lead, rest in stretches)


def _annotation_taker(row: Row) -> Callable[[str, str], str]:
    def take(above: str, below: str) -> str:
        if not re.fullmatch(LINK, below.strip()):
            return rf"\overset{{{above}}}{{{below}}}"
        if re.search(r"def|triangle|Delta", above) and below.strip() == "=":
            return " := "
        row.remarks.append(remarks.to_markdown(above))
        return f" {below} "

    return take


def _without_leading_words(text: str, row: Row) -> str:
    text = re.sub(rf"^(?:&|{SPACE})+", "", text)
    if remarks.starts_with_words(text):
        name = re.match(r"\\[a-z]+", text)
        words, end = tex.argument(text, name.end() if name else 0)
        rest = re.sub(rf"^(?:&|{SPACE})+", "", text[end:])
        if rest and not re.match(RELATION, rest):
            row.lead.append(prose.to_markdown(words))
            return rest
    return text


def _apart(text: str, row: Row) -> list[Row]:
    """Take off the remark, and part equations that stand side by side."""
    if remarks.is_remark(text, "") and not _is_equation(text):
        _remark(row, text)
        return [row]
    rows, start = [row], 0
    shape = tex.outline(text, brackets=True)
    gaps = (gap for gap in _GAP.finditer(shape) if gap[0].strip(" \n") or _may_part(shape, gap))
    for gap in islice(gaps, _MOST_GAPS):
        head, tail = text[start : gap.start()], text[gap.end() :]
        bare = tex.trim(head.replace("&", " "))
        if gap.start() < start or not tail or not bare or _ends_in_joint(bare):
            continue
        joined = _CONNECTIVE.match(tail)
        is_wide = joined or re.search("&|quad", gap[0]) or head.endswith(",")
        are_two = (
            is_wide and _is_equation(head) and _is_equation(tail) and not re.match(_JOINT, tail)
        )
        is_fact_used = are_two and "&&" in gap[0] and re.match(LINK, head)
        if is_fact_used or (not joined and remarks.is_remark(tail, gap[0])):
            _remark(row, tail)
            text = text[: gap.start()]
            break
        if are_two:
            _settle(rows[-1], head + ",")
            rows.append(Row("", row.line))
            start = gap.end() + (joined.end() if joined else 0)
    _settle(rows[-1], text[start:])
    return rows


def _ends_in_joint(math: str) -> bool:
    return re.search(rf"{_JOINT}$", math[-_LONGEST_JOINT:]) is not None


def _may_part(shape: str, gap: re.Match[str]) -> bool:
    """Mere spaces part nothing, unless they follow a comma or something like a remark follows."""
    return shape.endswith(",", 0, gap.start()) or _OPENER.match(shape, gap.end()) is not None


def _is_equation(text: str) -> bool:
    return tex.has(text, RELATION)


def _remark(row: Row, remark: str) -> None:
    if number := remarks.own_number(remark):
        row.number = number
    else:
        row.remarks.append(remarks.to_markdown(remark))


def _settle(row: Row, math: str) -> None:
    math = " ".join(stretch for _, stretch in tex.cut(math, r"(?<!\\)&", brackets=False))
    row.closed = re.search(r"(?<!\\right)(?<!\\)[,.，。、．]\s*$", math) is not None
    row.math = tex.trim(_respelt(re.sub(r"\s+", " ", math)))


def _respelt(math: str) -> str:
    math = _FONT_SWITCH.sub(r"\\math\1{\2}", _COMBINATION.sub(r"\\binom{\1}{\2}", math))
    for typed, meant in _SPELLINGS:
        math = typed.sub(meant, math)
    return math


def _joined(pieces: list[Row], *, always: bool) -> list[Row]:
    """Drop spacer rows, and put a row that was broken for the page together again."""
    rows: list[Row] = []
    waiting: list[str] = []
    for index, piece in enumerate(pieces):
        following = next((later.math for later in pieces[index + 1 : index + 4] if later.math), "")
        if not piece.math:
            if rows and not piece.lead:
                piece.numbered = False
                rows[-1].absorb(piece)
            else:
                waiting += piece.lead + piece.remarks
            continue
        piece.lead, waiting = waiting + piece.lead, []
        has_room = rows and len(rows[-1].math) <= _LONGEST_ROW
        if has_room and (always or _continues(rows[-1], piece, following)):
            rows[-1].math = _spliced(rows[-1].math, piece.math)
            rows[-1].absorb(piece)
        else:
            rows.append(piece)
    if waiting:
        rows.append(Row("", pieces[-1].line, lead=waiting))
    return rows


def _continues(above: Row, row: Row, following: str) -> bool:
    """Whether `row` is the rest of the one above. `following` is the mathematics after it."""
    if _ends_in_joint(above.math) or tex.is_unclosed(above.math):
        return True
    if above.closed or re.match(LINK, row.math):
        return False
    if re.match(_OPERATOR, row.math):
        return not _is_equation(row.math) or (row.indented and not row.math.startswith("-"))
    opens_a_chain = _is_equation(row.math) or re.match(RELATION, following)
    return row.indented and not opens_a_chain


def _spliced(above: str, below: str) -> str:
    if above.endswith("\\right.") and below.startswith("\\left."):
        above, below = above.removesuffix("\\right."), below.removeprefix("\\left.")
    above, below = tex.trim(above), tex.trim(below)
    repeated = re.match(_JOINT, below)
    if repeated and above.endswith(repeated[0]):
        below = below[repeated.end() :].lstrip()
    return f"{above} {below}"
