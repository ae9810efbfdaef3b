"""Every move has an example here, and the numerical judge agrees with all that moves make of it."""

from functools import cache
from random import Random

import pytest

from gyokan.check.claim import Effort
from gyokan.check.document import chains_of
from gyokan.check.moves.catalogue import MOVES
from gyokan.check.moves.likeness import key
from gyokan.check.moves.occasion import occasion_of, words_for
from gyokan.check.moves.rewriting import Rewriter
from gyokan.check.moves.terms import bare
from gyokan.check.posing import pose
from gyokan.check.probe import probe
from gyokan.check.relations import Joint
from gyokan.notation.lines import is_statement, read_after
from support import document, page_text

SCALARS = ["a, b, c, x, y > 0", r"n, N \in \mathbb{N}", r"z_k > 0 \quad (k = 1, \dots, N)"]
SCALARS += [r"i \in \{1, \dots, N\}", r"define: f(x) = x^2 + 1"]
MATRICES = [
    r"D \in \mathbb{N}",
    r"A, B \in \mathbb{R}^{D \times D}",
    r"S, T \in \mathbb{S}_{++}^{D}",
]
MATRICES += [r"u, v \in \mathbb{R}^{D}", "c > 0", r"i, j \in \{1, \dots, D\}"]
RANDOM = [
    r"m \in \mathbb{R}",
    "s, c > 0",
    r"X \sim \mathcal{N}(m, s)",
    r"Y \sim \mathcal{N}(m, s)",
    r"X \perp Y",
]
RANDOM += [
    r"define: \mathcal{N}(x | m, s) = \frac{1}{\sqrt{2\pi s}} \exp\left(-\frac{(x-m)^2}{2s}\right)"
]
VECTORS = [
    r"D \in \mathbb{N}",
    r"A \in \mathbb{R}^{D \times D}",
    r"w \colon \Omega \to \mathbb{R}^{D}",
]
DENSITY = [r"x, y \in \{0, 1\}", r"k \in \{1, \dots, 3\}", r"p(x, k) \text{ density}"]

EXAMPLES = {
    "scalars": (
        SCALARS,
        r"""
        2a + 3a - b ; 2 \cdot \frac{3}{4} a ; \ln 1 + \sqrt{4} + \cos\pi + 3! ; |a + b| ; \frac{a b^2}{a b}
        \ln e^{a} ; e^{\ln a} ; e^{a \ln x} ; f(a + 1) ; \ln(a b) ; \ln\frac{a}{b} ; \ln x^a ; x^a x^b
        e^{a \ln x + b} ; \exp\left(\sum_k a \ln z_k\right) ; (x^a)^b ; (a b)^c ; a^c b^c ; x^{a + b}
        \prod_k a z_k ; \prod_k a ; \prod_k a^{z_k} ; \sum_{k=1}^{3} k^2 a ; \sum_k \delta_{ik} z_k
        \prod_k z_k^{\delta_{ik}} ; \sum_k (a + z_k) ; \sum_k a ; a \sum_k z_k + \sum_k z_k^2
        \sum_{k=1}^{n} (k + 1)^3 ; \sum_{k=1}^{n} k ; \sum_{k=0}^{n} \binom{n}{k} a^k b^{n-k}
        \sum_k \sum_{j=1}^{n} j z_k ; \left(\sum_k z_k\right)^2 ; e^{a} e^{-b} ; (a - b)(a + c) ; (a - 2b)^3
        \frac{a + b}{c} ; a x^2 + b x ; \frac{1}{a} - \frac{b}{a + c} ; \ln a - \ln b ; \frac{1}{1 + e^{-a}}
        \ln\left(1 + \frac{a}{b}\right) ; (a x + a)^c ; \cos(a - b) + \sin(a + b) ; \sin(2a) + \cos(-b)
        a \sin^2 x + a \cos^2 x ; \tanh a ; \Gamma(a + 2) ; \frac{(n+1)!}{n!} ;
        \begin{cases} a & 2 > 3 \\ b & \text{otherwise} \end{cases} ; \binom{n + 2}{2}
        \sum_{k=1}^{n} k^3 ; \sum_{k=0}^{n} (a + 1)^k ; \ln(2 \pi a)
        \sin\frac{\pi}{6} + \binom{5}{2} + \Gamma(1/2) ; \operatorname{arsinh}(-a) ; 1 + \tan^2\frac{1}{1 + a}
    """,
    ),
    "calculus": (
        SCALARS,
        r"""
        \frac{d}{dx} (a x + b) ; \frac{d}{dx} (x^3 + \sin(a x)) ; \frac{d}{dx} a \sqrt{x + 1} ; \frac{d}{dx} \frac{1}{x^2 + 1}
        \frac{d}{dx} x^{x} ; \frac{d}{dx} e^{a x} ; \frac{d}{dx} \ln(a + x) ; \frac{d}{dx} \arctan(2x) ; f'(x)
        \frac{d}{dx} \frac{x}{1 + x} ; \frac{d}{dx} \int_0^x t x \, dt ; \frac{\partial}{\partial z_i} \sum_k z_k^2
        \int_a^b c \, dt ; \int_0^a (t + c t^2) \, dt ; \int_0^a \sum_k z_k t \, dt ; \int_0^a \cos(c t) \, dt
        \int_{-\infty}^{\infty} t^2 e^{-a t^2 + b t} \, dt ; \int_{-\infty}^{\infty} e^{-(t - b)^2} \, dt
        \int_0^\infty t^{a} e^{-b t} \, dt ; \int_0^c t^{a} (c - t)^{b} \, dt ; \int_0^a c t \, dt
        \frac{\partial}{\partial x^2} \ln x ; \frac{d^2}{dx^2} \ln(1 + a e^x) ; \int_1^a \frac{1}{(t + b)^2} \, dt
        \lim_{t \to \infty} \left(1 + \frac{a}{t}\right)^{t} ; \lim_{t \to \infty} \frac{a t + 1}{t + b}
    """,
    ),
    "matrices": (
        MATRICES,
        r"""
        \frac{u^T S u}{u^T S u + 1} (u^T v)(u^T v) ; S^{-1} S A ; A I ; \operatorname{tr}(I_D) ; (A^T)^T ; (S^{-1})^{-1} ; S^T
        \|u\|^2 ; (A B)^T ; (A - B)^T ; (S^T)^{-1} ; (c S T)^{-1} ; |c A B| ; \operatorname{tr}(u^T v) ; u^T A v ; v^T A^T u
        \operatorname{tr}(A B S) ; \operatorname{tr}(B S A) ; \operatorname{tr}(c A + B) ; \operatorname{tr}(c A)
        \operatorname{tr}\left(\sum_{k=1}^{D} k A\right) ; (A B)_{ij} ; S_{ij} ; (S + c T)^{-1} T u ; A u + B u
        u^T S u - 2 v^T u ; \begin{pmatrix} c \\ 1 \end{pmatrix}^T \begin{pmatrix} 2 \\ c \end{pmatrix}
        c \begin{pmatrix} u \\ v \end{pmatrix} ; \nabla_u (u - v)^T A (u - v) ; \frac{\partial}{\partial u} (v^T u) A u
        \frac{\partial}{\partial A} \operatorname{tr}(A B A^T) ; \frac{\partial}{\partial c} (S + c T)^{-1}
        \det\begin{pmatrix} c & 1 & 2 \\ 0 & c & 3 \\ 4 & 5 & D \end{pmatrix} ; \det(S^{-1})
        \frac{\partial}{\partial S} \ln|S| ; \int \exp\left(-\frac{1}{2} u^T S u + v^T u\right) du
    """,
    ),
    "random": (
        RANDOM,
        r"""
        \mathbb{E}[X + c] ; \mathbb{E}[c X] ; \mathbb{E}[c] ; \mathbb{E}[X Y] ; \mathbb{E}[X] ; \mathbb{E}[X^2] ; \mathbb{E}[X^3] ; \operatorname{var}[c X + m]
        \mathbb{E}\left[\sum_{k=1}^{3} k X\right] ; \int_{-\infty}^{\infty} \mathcal{N}(t | m, s) \, t^2 \, dt
    """,
    ),
    "means": (
        [*SCALARS, r"define: m = \frac{1}{N} \sum_k z_k", r"X \colon \Omega \to \mathbb{R}"],
        r"\sum_k a (z_k - b)^2 ; \sum_k (m - z_k) ; \mathbb{E}[(a - X)^2] ; \mathbb{E}[X - \mathbb{E}[X]]",
    ),
    "random vectors": (VECTORS, r"\mathbb{E}[w^T] ; \mathbb{E}[w^T A w] ; \operatorname{cov}[A w]"),
    "densities": (DENSITY, r"p(k | x) ; \sum_k p(x, k)"),
    "conditions": (["a, b > 0", "a + b = 1"], "a^2 - b"),
    "statements": (
        [*SCALARS, *MATRICES[:4]],
        r"""
        a + b = c ; \frac{a}{b} < c ; 2 a x = a b ; a - b = 0 ; b - a = 0 ; \ln x = a ; e^x = a ;
        x = \sqrt{a} ; x^c e^a = x e^a b ; S u = v
    """,
    ),
}
# The sign of each of these steps is not `=`.
INEXACT = [
    (r"a x e^{b - x}", {"math": r"\propto x", "in": "x"}),
    ("a + x", {"math": r"= x + \text{const}", "in": "x"}),
    (r"a e^{-x^2} + b", r"\le a"),
    (r"a \ln x", r"\ge a"),
    (r"\sum_k \frac{1}{N} \ln z_k", r"\le a"),
]


def cases():
    for lets, text in EXAMPLES.values():
        for line in filter(None, map(str.strip, text.replace("\n", ";").split(";"))):
            is_claim = any(sign in line for sign in (" = ", " < ")) and "sum" not in line
            yield tuple(lets), line, (r"\iff " if is_claim else "= ") + line


@cache
def setting_up(lets, first, last):
    read = document(page_text(lets, first, dict(last) if isinstance(last, tuple) else last))
    assert not read.diagnostics
    (chain,) = chains_of(read.root)
    return occasion_of(chain, chain.lines[1]), chain.lines[1].steps[0]


CASES = [
    *cases(),
    *((tuple(SCALARS), a, tuple(b.items()) if isinstance(b, dict) else b) for a, b in INEXACT),
]


def changes_of(case):
    occasion, step = setting_up(*case)
    return list(Rewriter(occasion.setting).changes(bare(step.before)))


def assert_holds(occasion, step, tree, joint):
    """The line is written, read back, and put to the numerical judge."""
    text = occasion.latex(tree, step.before)
    assert text is not None
    sign = r"\iff " if is_statement(tree) else "= "
    after = read_after(step.before, sign + text, occasion.scope).links[0].tree
    goal = joint.goal(step.before, after)
    claim = pose(occasion.scope.declarations(), occasion.scope.conditions(), goal)
    assert probe(claim, Effort.SCREEN).counterexample is None, text


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[1])
def test_each_rewrite_of_an_example_is_true(case):
    occasion, step = setting_up(*case)
    changes = {key(change.tree): change for change in changes_of(case)}
    assert changes
    for change in (change for change in changes.values() if change.result.heading >= 0):
        joint = Joint(occasion.relation, occasion.names)
        exact = Joint("iff" if is_statement(change.tree) else "=")
        assert_holds(occasion, step, change.tree, exact if change.result.exact else joint)


def test_every_move_has_an_example():
    made = {change.move for case in CASES for change in changes_of(case)}
    assert [move.wording for move in MOVES if move not in made] == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_move_has_whole_sentences_for_its_reasons(language):
    for move in MOVES:
        for topic in ("", "x"):
            for undone in (False, True):
                words = words_for(move.wording, language, topic, undone=undone)
                assert words.endswith("。" if language == "ja" else "."), move.wording
                assert "$$" not in words and "#" not in words and words.count("$") % 2 == 0


def random_formula(random, depth):
    if not depth:
        return random.choice(["a", "b", "x", "2", "3"])
    first, second = (random_formula(random, random.randrange(depth)) for _ in range(2))
    forms = ["({} + {})", r"({} \cdot {})", r"\frac{{{}}}{{{}}}", "({})^2", r"\sqrt{{{}}}"]
    forms += ["({})^{{a}}", r"\exp(-{})", r"\ln(2 + {})", r"\left(\sum_k z_k \cdot {}\right)"]
    return random.choice(forms).format(first, second)


@pytest.mark.parametrize("seed", range(40))
def test_tidying_a_random_formula_keeps_its_value(seed):
    random = Random(seed)
    line = " - ".join(random_formula(random, 3) for _ in range(2))
    occasion, step = setting_up(tuple(SCALARS), line, "= " + line)
    rewriter = Rewriter(occasion.setting)
    way = [bare(step.before), *(change.tree for change in rewriter.tidying(bare(step.before)))]
    others = [change.tree for change in rewriter.changes(random.choice(way))]
    for tree in [way[-1], *random.sample(others, min(len(others), 3))]:
        assert_holds(occasion, step, tree, Joint("="))
