"""A right step is changed in one place. If the prover still proves it, the probe must agree.

`GYOKAN_SEEDS=3000` tries that many, and not the usual few.
"""

import os
from dataclasses import replace
from random import Random

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from gyokan.check.prove import prove
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import free_names, map_children, walk
from step_files import STEPS
from support import claim

SEEDS = int(os.environ.get("GYOKAN_SEEDS", "25"))
WEAKER = {"<": "<=", ">": ">=", "=": "<=", "<=": "!=", ">=": "!="}
STRONGER = {"<=": "<", ">=": ">"}


def changes(node):
    match node:
        case t.Ranged() if not isinstance(node, t.Tabulated) and is_scalar(node.variable):
            for step in (t.ONE, t.number(-1)):
                for end in ("lower", "upper"):
                    if getattr(node, end) not in (t.INFINITY, t.MINUS_INFINITY):
                        yield replace(node, **{end: t.Add((getattr(node, end), step))})
        case t.Relation(operator) if operator in STRONGER:
            yield replace(node, operator=STRONGER[operator])
        case t.Implies(left, right):
            yield t.Iff(left, right)
        case t.Power(base, exponent):
            yield t.Power(base, t.Negate(exponent))
        case t.Transpose(operand) | t.Inverse(operand) if shape_of(operand) == shape_of(node):
            yield operand
        case t.MatrixProduct(factors) if len(set(map(shape_of, factors))) == 1:
            yield t.MatrixProduct(factors[::-1])
        case t.Function("abs", (operand,)):
            yield operand


def changed_at(tree, target, new):
    return (
        new if tree is target else map_children(tree, lambda child: changed_at(child, target, new))
    )


def mutants(given):
    """Mostly with weaker conditions, since those stay nearly true."""
    for place, condition in enumerate(given.conditions):
        others = given.conditions[:place] + given.conditions[place + 1 :]
        yield replace(given, conditions=others)
        for node in walk(condition):
            if isinstance(node, t.Relation) and node.operator in WEAKER and is_scalar(node.left):
                weaker = changed_at(condition, node, replace(node, operator=WEAKER[node.operator]))
                yield replace(given, conditions=(*others, weaker))
    for declaration in given.declarations:
        for kind in {"definite": ("symmetric", "real"), "symmetric": ("real",)}.get(
            declaration.kind, ()
        ):
            looser = [replace(d, kind=kind) if d is declaration else d for d in given.declarations]
            yield replace(given, declarations=tuple(looser))
    for node in walk(given.goal):
        for new in changes(node):
            yield replace(given, goal=changed_at(given.goal, node, new))


def bears_on_goal(mutant, given):
    changed = {*given.conditions} - {*mutant.conditions}
    changed_names = {d.name for d in {*given.declarations} - {*mutant.declarations}}
    named = {node.name for node in walk(given.goal) if isinstance(node, t.Symbol)}
    touched = changed_names.union(*map(free_names, changed))
    return mutant.goal != given.goal or bool(touched & named)


def test_no_wrong_mutant_is_proved():
    right = [step for step in STEPS if step.values[2]]
    proved, wrong = 0, []
    for seed in range(SEEDS):
        random = Random(seed)
        step = random.choice(right)
        given = claim(step.values[0], *step.values[1])
        options = [mutant for mutant in mutants(given) if bears_on_goal(mutant, given)]
        if options and prove(mutant := random.choice(options)):
            proved += 1
            if counterexample := probe(mutant, Effort.SCREEN).counterexample:
                wrong.append((seed, step.id, counterexample))
    assert not wrong, "\n".join(map(str, wrong))
    assert 0 < proved < SEEDS
