from random import Random

import pytest

from gyokan.notation.cleaning import clean
from gyokan.notation.conditions import declare
from gyokan.notation.definitions import define
from gyokan.notation.difference import changed
from gyokan.notation.errors import NotationError
from gyokan.notation.forms import form_of
from gyokan.notation.formula import Formula
from gyokan.notation.lines import read_chain, read_expression
from gyokan.notation.lowering import lower
from gyokan.notation.macros import expand
from gyokan.notation.printer import to_latex
from gyokan.notation.traversal import substitute, transform
from gyokan.notation.tree import At
from scopes import DEFINE, LET, full_scope, random_formula

SCOPE = full_scope()
JUNK = [*"{}()[]^_|,=+-!'/&;.<", r"\frac", r"\sum", r"\int", "d", r"\dots", r"\left.", r"\right|", r"\\", r"\in", r"\iff", r"\infty", r"\mathbf", r"\text{const}", r"\sim", r"\nabla", "I", r"\mathbf{0}"]  # fmt: skip


def meaning_of(tree):
    """`f'(a)` and the derivative of `f(a)` by `a` are one."""

    def evaluated(node):
        is_at = isinstance(node, At)
        return substitute(node.body, {node.variable.name: node.value}) if is_at else node

    return form_of(transform(lower(tree), evaluated))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("explicit", [False, True])
def test_parse_print_parse(seed, explicit):
    random = Random(seed)
    for _ in range(25):
        tree = read_expression(random_formula(random, 3), SCOPE)
        meaning = meaning_of(tree)
        for printed in (to_latex(tree, explicit), to_latex(lower(tree), explicit)):
            assert meaning_of(read_expression(printed, SCOPE)) == meaning, printed


def damaged(random, text):
    pieces = [piece for piece, _ in expand(text, {})]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces) + 1)
        pieces[at : at + random.randint(0, 2)] = random.sample(JUNK + pieces, random.randint(0, 2))
    return " ".join(pieces)


@pytest.mark.parametrize("seed", range(6))
def test_a_damaged_line_is_read_or_refused(seed):
    random = Random(seed)
    for _ in range(150):
        lines = [damaged(random, sign + random_formula(random, 2)) for sign in ("", "= ")]
        for line in read_chain(lines, SCOPE):
            assert isinstance(line, Formula) or line.message


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_declaration_is_read_or_refused(seed):
    random, refused = Random(seed), 0
    for _ in range(200):
        scope = SCOPE.child()
        try:
            if random.random() < 0.7:
                declare(
                    clean(damaged(random, random.choice(LET.strip().splitlines()))),
                    scope,
                    scope.snapshot,
                )
            else:
                define(clean(damaged(random, random.choice(DEFINE.strip().splitlines()))), scope)
        except NotationError:
            refused += 1
    assert 50 < refused < 200


@pytest.mark.parametrize(
    ("before", "after", "part"),
    [
        (r"a + \ln(b c) + x", r"a + \ln b + \ln c + x", r"\ln b + \ln c"),
        (r"\exp\left(\frac{a + b}{c}\right)", r"\exp\left(\frac{a + b}{2 x}\right)", "2 x"),
        (r"a \sum_n u_n", r"a \sum_n u_n^2", "u_n^2"),
        (r"a \sq{b}", r"a \sq{c}", r"\sq{c}"),
        ("(a + b)", "a + b", None),
    ],
)
def test_what_changed(before, after, part):
    span = changed(read_expression(before, SCOPE), read_expression(after, SCOPE))
    assert (after[slice(*span)] if span else None) == part
