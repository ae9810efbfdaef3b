import pytest

from gyokan.check.document import chains_of
from gyokan.check.moves.explaining import reason_questions
from support import document, page_text

LETS = ["a, b, x > 0", r"define: f(x) = x^2"]


def reason(*lines, language="en"):
    questions = reason_questions(chains_of(document(page_text(LETS, *lines)).root), language)
    return next(filter(None, (each.work(*each.arguments) for each in questions.values())), None)


@pytest.mark.parametrize(
    ("above", "line", "expected"),
    [
        (
            r"\ln(a b)",
            r"= \ln b + \ln a",
            "The logarithm of a product is the sum of the logarithms.",
        ),
        (r"a \ln x", r"= \ln x^a", "Move the factor into the logarithm as an exponent."),
        ("a x + b x", "= (a + b) x", "Take out the factor $x$."),
        ("(a + b) x", "= a x + b x", "Multiply out the brackets."),
        ("f(a) + 1", "= a^2 + 1", "Write out the definition of $f$."),
        (r"\frac{1}{a} b", r"= \frac{b}{a}", "Rearrange the factors and terms."),
        ("a + x = b", r"\iff x = b - a", "Move terms to the other side."),
        ("x^2 + 2 a x", {"apply": "complete-square", "in": "x"}, "Complete the square in $x$."),
        ("(x + 1)^2 + a (x + b)", {"apply": "expand"}, "Expand the power."),
    ],
)
def test_one_move_gives_its_reason(above, line, expected):
    assert reason(above, line) == expected


def test_the_reason_is_in_the_language_of_the_book():
    assert (
        reason(r"\frac{1}{a} + \frac{1}{b}", r"= \frac{a + b}{a b}", language="ja") == "通分する。"
    )


@pytest.mark.parametrize(
    "line",
    [
        r"= 2 \ln a + \ln b",
        {"math": r"= \ln a^2 + \ln b", "why": "Mine."},
        {"math": r"= \ln a^2 + \ln b", "trusted": "Mine."},
    ],
)
def test_no_guess_is_made_and_no_author_is_overruled(line):
    assert reason(r"\ln(a^2 b)", line) is None
