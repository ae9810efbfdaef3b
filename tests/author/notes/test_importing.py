import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gyokan.author.notes import refining
from gyokan.author.notes.draft import Chain, Stated, Words, write
from gyokan.author.notes.importing import (
    MOST_FORMULAS,
    MOST_NOTE_CHARACTERS,
    draft_of,
    import_notes,
)
from gyokan.check.checker import Checker
from gyokan.diagnostics import InputError
from gyokan.spec.loading import parse_page

SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())


@pytest.fixture(scope="module")
def checker():
    with Checker(jobs=0, use_cache=False) as checker:
        yield checker


@pytest.fixture
def imported(checker, tmp_path):
    def run(notes, name="notes.md"):
        page = import_notes(notes, Path(name), checker)
        (tmp_path / "page.yaml").write_text(page, encoding="utf-8")
        return page, checker.check([tmp_path / "page.yaml"])

    return run


def draft(notes, name="notes.md"):
    return draft_of(notes, Path(name))[0]


def outline(notes, name="notes.md"):
    """Each chain as its lines, and each definition or assumption as a pair."""
    return [
        [line.math for line in block.lines]
        if isinstance(block, Chain)
        else (block.key, block.formula.math)
        for block in draft(notes, name).body
        if isinstance(block, Chain | Stated)
    ]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_notes_check_with_no_edit(imported, sample):
    page, results = imported(sample.read_text(encoding="utf-8"), sample.name)
    assert results.builds and results.steps, page


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_no_word_is_lost(sample):
    notes = sample.read_text(encoding="utf-8")
    markup = r"\\(?:begin|end)\{[^}]*\}(?:\{rcl\})?|\\[a-zA-Z]+|```math|\[2pt\]|\{def\}"
    words = re.findall(r"[a-z]{3,}|[ぁ-ヿ一-鿿]+", re.sub(markup, " ", notes))
    page = write(draft(notes, sample.name)).text
    assert [word for word in words if word not in page] == []


@pytest.mark.parametrize(
    ("sample", "right", "wrong"),
    [
        ("01", r"+ (1-x) \ln", r"- (1-x) \ln"),
        ("04", r"= \sigma(-a)", r"= -\sigma(a)"),
        ("05", r"\bx + \half \bx", r"\bx - \half \bx"),
        ("06", "2ab", "ab"),
        ("06", "t &= 2", "t &= 3"),
        ("08", "+ 2 X", "+ X"),
        ("14", r"\frac{1}{N} \sum", r"\frac{2}{N} \sum"),
    ],
)
def test_no_guess_hides_a_mistake(imported, sample, right, wrong):
    (file,) = (each for each in SAMPLES if each.name.startswith(sample))
    notes = file.read_text(encoding="utf-8")
    assert right in notes
    page, results = imported(notes.replace(right, wrong), file.name)
    assert "refuted" in [outcome.verdict for _, outcome in results.steps], page


@pytest.mark.parametrize(
    "display",
    [
        r"$$a+a = 2a = a \cdot 2$$",
        r"\[ a+a = 2a \\ = a \cdot 2. \]",
        r"\begin{align} a+a &= 2a \\[3pt] &= a \cdot 2 \end{align}",
        r"\begin{eqnarray} a+a &=& 2a \\ \\ &=& a \cdot 2 \\ \end{eqnarray}",
        r"\begin{align*} & a+a \\ ={}& 2a \\ ={}& a \cdot 2 \end{align*}",
        r"\begin{align} a+a &= 2a = \\ &= a \cdot 2 \end{align}",
        r"\begin{align} a+a &= 2a \\ a+a &= a \cdot 2 \end{align}",
        r"\begin{align} a+a &= 2a \\ &= a \\ &\quad \cdot 2 \end{align}",
        r"\begin{alignat}{2} & a+a &&= 2a, \\ & &&= \boxed{a \cdot 2} \end{alignat}",
        r"$$\begin{aligned} a+a &＝ 2a \cr &\phantom{=}= a \cdot 2 \end{aligned}$$",
        "$$\na+a &amp;= 2a \\\\\\\n&amp;= a \\cdot 2\n$$",
    ],
)
def test_every_layout_gives_the_same_chain(display):
    assert outline(display) == [["a+a", "= 2a", r"= a \cdot 2"]]


@pytest.mark.parametrize(
    ("remark", "why", "cites"),
    [
        (r"&&...\text{式(2.209)より}", "式(2.209)より", True),
        (r"\quad (\because (2.209))", "(2.209)", True),
        (r"&& \text{by Eq. 2.209}", "by Eq. 2.209", True),
        (r"\qquad \cdots 式（2.209）より", "式(2.209)より", True),
        (r"& \text{expand}", "expand", False),
        (r"\text{ (as $b$ is real)}", "as $b$ is real", False),
        (r"&& \text{divide by } b", "divide by $b$", False),
        (r"&&...(b = 2a)", "$b = 2a$", False),
        (r"\tag*{by symmetry}", "by symmetry", False),
    ],
)
def test_a_side_remark_is_a_reason(remark, why, cites):
    notes = rf"$$a + b = 1 \tag{{2.209}}$$ \begin{{align}} 2a + 2b &= 2 (a+b) \\ &= 2 {remark} \end{{align}}"
    line = draft(notes).body[-1].lines[-1]
    assert (line.math, line.why, [each.tag for each in line.by]) == (
        "= 2",
        [why],
        ["2.209"] * cites,
    )


def test_an_upright_name_is_no_remark():
    assert outline(r"$$2 a = a \quad + \text{const} = a \, \text{Bern}(a)$$")[0][1:] == [
        r"= a \quad + \text{const}",
        r"= a \, \text{Bern}(a)",
    ]


def test_a_remark_may_cite_the_number_that_latex_would_print():
    notes = r"\begin{equation} a + b = 1 \end{equation} \[ 2a + 2b = 2 \quad \text{by (1)} \]"
    assumed, chain = draft(notes, "notes.tex").body
    assert chain.lines[1].by == [assumed.formula]


def test_a_citation_from_elsewhere_is_pointed_out():
    assert (
        "(2.13) is not stated above" in write(draft(r"$$a + a = 2a \quad (\because 式2.13)$$")).text
    )


@pytest.mark.parametrize(
    ("notes", "kind"),
    [
        ("$$f(x) = x^2$$", "define"),
        (r"$$S \equiv 3$$", "define"),
        ("$$a + b = 1$$", "assume"),
        ("Suppose that $$ab = c^2$$", "assume"),
        ("$$ab = c^2$$ と仮定する。", "assume"),
        ("Suppose that $a > 0$. $$ab = c^2$$", "derive"),
        (r"Suppose that \begin{align} ab &= c^2 \\ &= cc \end{align}", "derive"),
        ("Suppose that $a > 0$, then $$ab = c^2$$", "derive"),
        ("$$(a+b)^2 = a^2 + b^2$$", "derive"),
    ],
)
def test_what_a_lone_equation_is(notes, kind):
    (block,) = outline(notes)
    assert ("derive" if isinstance(block, list) else block[0]) == kind


def test_macros_are_written_out():
    notes = r"\newcommand{\pw}[2][2]{#2^{#1}} \def\s{\sin} \[ \pw{a} \s b = \pw[3]a\s{b} \]"
    assert outline(notes, "notes.tex") == [[r"a^{2} \sin b", r"= a^{3}\sin{b}"]]


def test_what_is_no_chain_stays_as_text_and_says_so():
    (block,) = draft(r"$$\begin{cases} x = 1 \\ y = 2 \end{cases}$$").body
    assert isinstance(block, Words) and "y = 2" in block.text and "not checked" in block.comments[0]


def test_every_item_of_let_says_where_it_came_from(imported):
    page, _ = imported("Let $a > 0$.\n$$\\ln(a x) + b = \\ln a + \\ln x + b$$")
    assert page.split("let:\n")[1].split("body:")[0].splitlines() == [
        "  - a > 0  # from line 1 of the notes",
        r"  - b \in \mathbb{R}  # guess",
        "  - x > 0  # guess",
    ]


def test_notes_in_a_book_have_its_macros(checker, tmp_path):
    (tmp_path / "book.yaml").write_text("title: b\nmacros:\n  \\twice: '2 #1'\n")
    page = import_notes(r"$$a + a = \twice{a}$$", tmp_path / "notes.md", checker)
    assert page.endswith("- = 2 a\n")


def test_long_notes_get_their_sure_conditions_with_no_check(monkeypatch):
    monkeypatch.setattr(refining, "MOST_STEPS_TRIED", 3)
    page = import_notes(r"$$\ln x^2 = 2 \ln x = \ln x + \ln x$$", Path("notes.md"), checker=None)
    assert "  - x > 0  # guess" in page


def test_notes_too_long_for_one_page_are_refused_by_name(checker):
    with pytest.raises(InputError, match="would not load") as raised:
        import_notes("# a\n" * 20_000, Path("notes.md"), checker)
    assert raised.value.diagnostics[0].location.file == Path("notes.md")


def test_an_approximation_in_the_prose_is_no_law():
    assert outline(r"Here $a \simeq b$. $$\mathbb{E}[X] = 0$$") == [
        ("assume", r"\mathbb{E}[X] = 0")
    ]


def test_notes_that_print_nothing_give_an_empty_body():
    assert write(draft(r"$$\dots$$")).text.endswith("body: []\n")


@pytest.mark.parametrize(
    "notes",
    [
        r"\def\a{\a\a} $$\a = 1$$",
        r"\def\a{x}"
        + "".join(rf"\def\{'a' * (n + 1)}{{{(chr(92) + 'a' * n + ' ') * 9}}}" for n in range(1, 12))
        + "\\"
        + "a" * 12,
        "x" * (MOST_NOTE_CHARACTERS + 1),
        "$$x$$" * (MOST_FORMULAS + 1),
    ],
    ids=["recursion", "growth", "length", "displays"],
)
def test_notes_past_a_limit_are_refused(notes):
    with pytest.raises(InputError, match="limit"):
        draft(notes)


PIECES = [
    *"${}()[]&=<#%^_:,.' \nxあ",
    "$$",
    "\\\\",
    "\\",
    r"\iff ",
    r"\tag",
    r"\text{",
    r"\quad ",
    r"\sum_",
    r"\left",
    r"\label{",
    r"\begin{align}",
    r"\end{align}",
    r"\def\x",
    r"\dots",
    "\n# ",
    "\0",
]
edits = st.tuples(
    st.floats(0, 1), st.integers(0, 12), st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.sampled_from(SAMPLES), st.lists(edits, min_size=1, max_size=5))
def test_damaged_notes_still_give_a_file_that_loads(sample, changes):
    notes = sample.read_text(encoding="utf-8")
    for place, removed, inserted in changes:
        at = int(place * len(notes))
        notes = notes[:at] + inserted + notes[at + removed :]
    try:
        page = write(draft(notes, sample.name)).text
    except InputError as error:
        assert error.diagnostics[0].code in ("limit", "empty")
    else:
        assert parse_page(page, Path("page.yaml")).title.value
