"""Random expressions from a grammar, and what the prover makes of them held against the probe."""

import re
from dataclasses import replace
from random import Random

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from gyokan.check.prove.assume import Contradiction, assume
from gyokan.check.prove.completion import reductions
from gyokan.check.prove.context import Budget, Context, OutOfEffort
from gyokan.check.prove.convert import SIGNS, convert
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import GiveUp
from gyokan.check.prove.signs import signs_of
from gyokan.check.prove.tidying import tidied
from gyokan.check.prove.trees import is_analytic
from gyokan.diagnostics import InputError
from gyokan.notation import tree as t
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import walk
from normal_forms import tree_of
from support import claim


def expression(grammar, random, start="s", depth=3):
    leaves, branches = grammar[start]
    options = branches if branches and depth > 0 and random.random() < 0.8 else leaves
    chosen = random.choice(options.split(" | "))
    return re.sub(r"@(\w)", lambda m: expression(grammar, random, m[1], max(depth - 1, 0)), chosen)


def consequences(given):
    """What the prover makes of the left side of a goal, as goals for the probe."""
    expr = given.goal.left
    context = Context(given.declarations, Budget(20_000))
    for condition in given.conditions:
        assume(context, condition, {})
    if is_defined(context, expr, {}):
        yield replace(given, goal=t.Is("defined", expr))
    elif any(isinstance(node, t.Derivative) or is_analytic(node) for node in walk(expr)):
        return  # their rules ask for more than a value
    given = replace(given, conditions=(*given.conditions, t.Is("defined", expr)))
    assume(context, given.conditions[-1], {})
    poly = convert(context, expr, {})
    if "opaque" in repr(poly):
        return
    for form in dict.fromkeys([poly, tidied(context, poly), *reductions(context, poly, [])]):
        value = tree_of(form) if form else t.Filled(0, *shape_of(expr))
        yield replace(given, goal=t.Relation("=", expr, value))
    if poly and poly.shape is None:
        operators = [op for op, signs in SIGNS.items() if signs == signs_of(context, poly)]
        yield from (replace(given, goal=t.Relation(op, expr, t.ZERO)) for op in operators)


def held_against_probe(kind, lets, grammar, seeds):
    """How many consequences the probe could judge, and those that it refuted."""
    judged, wrong = 0, []
    for seed in range(seeds):
        text = expression(grammar, Random(f"{kind}{seed}"))
        try:
            for consequence in consequences(claim(lets, text, f"= {text}")):
                probed = probe(consequence, Effort.SCREEN)
                judged += probed.points > 0
                if probed.counterexample and probed.counterexample.left != "undefined":
                    wrong.append((seed, text, probed.counterexample))
        except (Contradiction, GiveUp, InputError, OutOfEffort):
            continue
    return judged, wrong
