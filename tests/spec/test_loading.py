from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gyokan.diagnostics import InputError
from gyokan.spec.loading import load_book, parse_page
from gyokan.spec.records import Conclude, Part, Plot
from gyokan.spec.writing import entry, names, scalar
from support import load_page

FILE = Path("page.yaml")
HEAD = "title: t\nbody:\n  - derive:\n      - a\n"
PAGE = r"""title: 対数の和
section: 2.10
uses: 2.200
let:
  - a, b > 0
  - math: 0 < \mu < 1
    note: no
body:
  - text: |
      一行目
      二行目
  - part: 応用
    let: c > 0
    show: c = c
    body:
      - derive:
          - \ln ab
          - math: = \ln a + \ln b
            by: [2.20, kernel]
            with: {x: a}
            in: [a, b]
          - apply: expand
      - conclude: a > 0
        cases: low, high
      - plot: \mu
        over: 0 < \mu < 1
"""


def problems(text):
    with pytest.raises(InputError) as raised:
        parse_page(text, FILE)
    return raised.value.diagnostics


def line_of(item):
    return parse_page(f"{HEAD}      {item}\n", FILE).body[0].derive[1]


def values(texts):
    return [text.value for text in texts]


def test_every_scalar_is_text():
    page = parse_page(PAGE, FILE)
    assert (page.section.value, values(page.uses), page.let[1].note.value) == (
        "2.10",
        ["2.200"],
        "no",
    )
    assert page.body[0].text.value == "一行目\n二行目"


def test_a_key_takes_one_item_or_a_list():
    part = parse_page(PAGE, FILE).body[1]
    chain, conclusion, plot = part.body
    assert (type(part), type(conclusion), type(plot)) == (Part, Conclude, Plot)
    assert (part.let[0].math.value, part.show[0].math.value) == ("c > 0", "c = c")
    assert (values(conclusion.cases), values(plot.plot)) == (["low", "high"], [r"\mu"])
    step = chain.derive[1]
    assert (values(step.by), values(step.with_[0]), step.in_.value) == (
        ["2.20", "kernel"],
        ["x", "a"],
        "a, b",
    )
    assert (chain.derive[2].math, chain.derive[2].apply.value) == (None, "expand")


def test_full_width_numbers_name_the_same_equation():
    assert values(line_of("- math: = b\n        by: ２．１９７").by) == ["2.197"]


def test_a_line_starts_at_its_dash():
    assert line_of("-\n        # a comment\n        math: = b").location.line == 5


@pytest.mark.parametrize(
    "item",
    [
        r"- = a + \zeta + b",
        r"- '= f''(a) + \zeta'",
        r'- "= \\alpha\t+ \\zeta"',
        "- = a\n        + \\zeta",
        "- |\n        = a\n          + \\zeta",
        "- math: >-  # folded\n          = あ\n\n          + \\zeta",
    ],
)
def test_a_span_is_found_in_the_source(item):
    math = line_of(item).math
    start = math.value.index("zeta")
    at = math.locate(start, start + 4)
    line = f"{HEAD}      {item}".split("\n")[at.line - 1]
    assert line[at.column - 1 :][: at.length] == "zeta"


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + PAGE.encode(),
        PAGE.replace("\n", "\r\n").encode(),
        PAGE.replace("\n", "\r").encode(),
        PAGE.rstrip().encode(),
        (PAGE + "---\n").encode(),
    ],
)
def test_a_file_as_editors_save_it(tmp_path, saved):
    file = tmp_path / "演習 1.yml"
    file.write_bytes(saved)
    assert load_page(file) == parse_page(PAGE, file)


@pytest.mark.parametrize("encoding", ["shift_jis", "utf-16", "euc_jp"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    file = tmp_path / "page.yaml"
    file.write_bytes(PAGE.encode(encoding))
    with pytest.raises(InputError, match="not UTF-8"):
        load_page(file)


TRAPS = [
    ("- > x", "- '> x'"),
    ("- >= x", "- '>= x'"),
    ("- |x| + 1", "- '|x| + 1'"),
    ("- &= a", "- '&= a'"),
    ("- &x + 1", "- '&x + 1'"),
    ("- !x", "- '!x'"),
    ("- [a+b]^2", "- '[a+b]^2'"),
    ("- [a, b]", "- '[a, b]'"),
    ("- [0, 1)", "- '[0, 1)'"),
    ("- {a+b}^2", "- '{a+b}^2'"),
    ("- {x}", "- '{x}'"),
    ("- - x", "- '- x'"),
    (r"- f: A \to B", r"- 'f: A \to B'"),
    (r"- math: f: A \to B", r"- math: 'f: A \to B'"),
    (r'- "\frac{a}{b}"', r"- '\frac{a}{b}'"),
    (r'- "= \mu"', r"- '= \mu'"),
    (r'- "= \nu"', r"- '= \nu'"),
    (r'- "= \theta"', r"- '= \theta'"),
    (r'- "= \Lambda"', r"- '= \Lambda'"),
    ("- '= f'(x)'", "- '= f''(x)'"),
    ("-= b", "- = b"),
    ("-\u3000= b", "- = b"),
    ("= b", "- = b"),
    ("  - = b", "- = b"),
    ("- math：= b", "- math: = b"),
    (r"- = \text{step #3}", r"- '= \text{step #3}'"),
    ("- = b\n        why: so", "- math: = b"),
    ("- math: = b\n        why：理由", "  why: 理由"),
    ("- math: = b\n        why:so", "  why: so"),
    ("- math: = b\n        why: 式 #3 より", "  why: '式 #3 より'"),
    ("- math: = b\n        why: the # of terms", "  why: 'the # of terms'"),
    ("- math: = b\n        why: #3 より", "  why: '#3 より'"),
    ("- math: = b\n        why: Note: so", "  why: 'Note: so'"),
    ("- math: = b\n        why: **so** it is", "  why: '**so** it is'"),
    ("- math: = b\n       why: so", "  why: so"),
    ("- math: = b\n          why: so", "  why: so"),
    ("- = b\n\u3000\u3000\u3000- = c", "- = c"),
]


@pytest.mark.parametrize(("typed", "mended"), TRAPS)
def test_a_trap_is_explained_by_a_line_that_mends_it(typed, mended):
    lines = f"{HEAD}      {typed}\n      - = z".split("\n")
    (problem,) = problems("\n".join(lines))
    shown = problem.help.split("\n")[1]
    assert shown == f"      {mended}"
    lines[problem.location.line - 1] = shown
    assert parse_page("\n".join(lines), FILE).body[0].derive[-1].math.value == "= z"


def test_a_very_long_line_is_not_repeated_in_the_remedy():
    (problem,) = problems(f"{HEAD}      - > {'x' * 5_000}\n")
    assert problem.help == "put the whole value in single quotes"


def test_tabs_are_reported_once():
    (problem,) = problems("title: t\nbody:\n  - derive:\n\t- a\n\t- = b\n")
    assert (problem.location.line, "tab" in problem.message) == (4, True)


@pytest.mark.parametrize("comment", [" # fine", "  #fine", "\n      # fine"])
def test_a_comment_may_follow_a_formula(comment):
    assert line_of(f"- = b{comment}").math.value == "= b"


@pytest.mark.parametrize("why", ["so  # checked", "'so' # checked", "so\n        # checked"])
def test_a_clear_comment_may_follow_a_reason(why):
    assert line_of(f"- math: = b\n        why: {why}").why.value == "so"


def test_a_minus_sign_may_start_a_continued_line():
    assert line_of("- = a\n        - b").math.value == "= a - b"


def test_one_run_reports_every_problem():
    found = problems(
        HEAD + "      - > a\n      - |b|\n      - math: = c\n        wyh: so\n        math: = d\n"
        "  - txet: a\n  - define:\n  - a + b\n"
    )
    assert [(each.location.line, each.code) for each in found] == [
        (5, "yaml-quote"),
        (6, "yaml-quote"),
        (8, "unknown-key"),
        (9, "repeated-key"),
        (10, "unknown-key"),
        (11, "empty"),
        (12, "not-a-block"),
    ]


def test_a_misspelt_key_is_not_also_missing():
    (problem,) = problems("titel: t\nbody: []\n")
    assert problem.help == "did you mean `title`?"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("- a\n", "no keys"),
        (f"```yaml\n{HEAD}```\n", "Markdown fence"),
        ("body: []\n", "`title` is missing"),
        (HEAD + "      - why: so\n", "`math` is missing"),
        (HEAD + "---\ntitle: u\n", "second YAML document"),
        (HEAD + "      - = \x0crac{a}{b}\n", "control character"),
        ("title: !!python/object/apply:os.getcwd []\nbody: []\n", "type tag"),
        ("title: t\nbody: &all [*all]\n", "anchor"),
    ],
)
def test_a_file_that_is_no_page(text, cause):
    assert cause in problems(text)[0].message


def test_an_alias_repeats_its_anchor():
    page = parse_page(
        "title: t\nlet: &both [a > 0]\nbody:\n  - {part: p, let: *both, body: []}\n", FILE
    )
    assert page.body[0].let == page.let


def test_a_book(tmp_path):
    (tmp_path / "book.yaml").write_text(
        "title: B\nlanguage: en\nsections:\n  2.10: Ten\n  2.1: One\nmacros:\n  \\norm: '\\| #1 \\|'\n"
    )
    book = load_book(tmp_path)
    assert (book.language, [values(pair) for pair in book.sections]) == (
        "en",
        [["2.10", "Ten"], ["2.1", "One"]],
    )
    assert values(book.macros[0]) == [r"\norm", r"\| #1 \|"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("language: fr", "bad-value"),
        ("exercises: {1: many}", "bad-value"),
        ("chapters: [a, b]", "not-a-mapping"),
        ("macros:\n  \\norm: \\| #1 \\|", "yaml-comment"),
    ],
)
def test_a_bad_book(tmp_path, line, code):
    (tmp_path / "book.yaml").write_text(f"title: B\n{line}\n")
    with pytest.raises(InputError) as raised:
        load_book(tmp_path)
    assert [each.code for each in raised.value.diagnostics] == [code]


SIGNS = [
    *"-:#&*!|>[]{}'\"\\,?%@ \t\n：　あa",
    "\n  ",
    "\n      - ",
    "why",
    "math: ",
    "---",
    "\u2028",
]
noise = st.lists(st.sampled_from(SIGNS), max_size=8).map("".join)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=400)


@seeded
@given(
    st.lists(st.tuples(st.integers(0, len(PAGE)), st.integers(0, 6), noise), min_size=1, max_size=3)
)
def test_a_damaged_file_loads_or_is_explained(edits):
    text = PAGE
    for at, removed, inserted in edits:
        text = text[:at] + inserted + text[at + removed :]
    try:
        assert parse_page(text, FILE).title.value
    except InputError as error:
        assert error.diagnostics
        assert all(1 <= each.location.line <= text.count("\n") + 1 for each in error.diagnostics)


@seeded
@given(noise.filter(lambda text: text.strip()))
def test_what_is_written_reads_back(text):
    why = "\n        ".join(entry("why", text))
    line = line_of(f"- math: {scalar(text)}\n        {why}\n        by: {names(['a:b', '2.10'])}")
    assert line.math.value.split() == line.why.value.split() == text.split()
    assert line_of(f"- {scalar(text)}").math.value.split() == text.split()
    assert values(line.by) == ["a:b", "2.10"]
