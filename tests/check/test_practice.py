from gyokan.check.checker import Checker
from gyokan.check.document import chains_of
from gyokan.check.practice import Practice
from support import document, page_text, verdicts

LETS = ["a, b > 0", r"N \in \mathbb{N}", r"x_n \in \mathbb{R} \quad (n = 1, \dots, N)"]


def exercises_of(*lines):
    with Checker(jobs=0, use_cache=False) as checker:
        practice = Practice(checker.ask, chains_of(document(page_text(LETS, *lines)).root))
        return list(practice.exercises().items())


def test_the_changed_part_is_blanked_and_every_other_choice_is_wrong():
    first = r"\ln a + \sum_{n=1}^{N} (x_n - b)^2"
    ((line, exercise),) = exercises_of(first, r"= \ln a + \sum_{n=1}^{N} (x_n^2 - 2 b x_n + b^2)")
    assert exercise.right == "x_n^2 - 2 b x_n + b^2"
    assert len({choice for choice, _ in exercise.wrong}) == 3
    (start, end), tex = exercise.span, line.formula.tex
    for choice, counterexample in exercise.wrong:
        assert verdicts(page_text(LETS, first, tex[:start] + choice + tex[end:])) == ["refuted"]
        assert counterexample.left != counterexample.right


def test_a_line_with_no_plausible_slips_has_no_choices():
    assert exercises_of(r"\exp(\ln a)", "= a") == []


def test_choices_follow_a_definition_that_changes_nothing_in_the_step_itself():
    with Checker(jobs=0, use_cache=False) as checker:

        def choices(body):
            text = page_text(["y > 0", f"define: m(a, b) = {body}"], "4 y", "= m(2, 2) y")
            found = Practice(checker.ask, chains_of(document(text).root)).exercises()
            return [choice for exercise in found.values() for choice, _ in exercise.wrong]

        assert "m(2, 4)" in choices("a^b")
        assert "m(2, 4)" not in choices("a^a")
