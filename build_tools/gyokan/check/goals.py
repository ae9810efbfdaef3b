"""`show`: a statement that the body's chains must reach."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gyokan.check.allowance import allowance_of
from gyokan.check.chains import Stage, joint_of
from gyokan.check.context import Context
from gyokan.check.document import Equation, Line
from gyokan.check.facts import Fact, InForce
from gyokan.check.relations import APPROXIMATE, EQUAL, Joint
from gyokan.notation import tree as t
from gyokan.notation.cleaning import clean
from gyokan.notation.errors import NotationError
from gyokan.notation.forms import form_of
from gyokan.notation.formula import Formula
from gyokan.notation.lines import is_statement, read_chain, read_statement, read_variables
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.traversal import walk
from gyokan.notation.tree import Expr
from gyokan.spec import records

Chains = Sequence[Sequence[Stage]]


@dataclass(frozen=True)
class _Route:
    """Steps of one section that, put together, give `statement`."""

    statement: Expr
    stages: tuple[Stage, ...]

    def as_fact(self, source: records.Line, position: int) -> Fact:
        steps = tuple(stage.step.serial for stage in self.stages if stage.step)
        equation = Equation(
            "fact", "", source.location, None, f"route {position}", None, steps=steps
        )
        held = [stage.in_force for stage in self.stages]
        allowance = tuple(dict.fromkeys(need for h in held for need in h.allowance))
        assumptions = tuple(dict.fromkeys(fact for h in held for fact in h.assumptions))
        return Fact(equation, held[0].scope, self.statement, allowance, assumptions)


def _form(tree: Expr) -> Expr:
    return form_of(lower(tree))


def read_show(context: Context, scope: Scope, source: records.Line, chains: Chains) -> Line:
    assert source.math is not None
    (chain,) = read_chain([source.math.value], scope)
    is_joined = isinstance(chain, Formula) and len(chain.links) > 1
    try:
        formula = (
            chain
            if isinstance(chain, Formula) and is_joined
            else read_statement(source.math.value, scope)
        )
    except NotationError as error:
        raise (
            chain if isinstance(chain, NotationError) and chain.code != "relation" else error
        ) from None
    in_force = InForce(scope)
    cited = context.cite(source, in_force)
    if cited is None:
        raise NotationError("reported", None, "")
    if in_force.allowance:  # a cited fact's allowance is not listed here, so it must be shown
        unknown = tuple(replace(citation, known=False) for citation in in_force.citations)
        in_force = replace(in_force, allowance=(), citations=unknown)
    names = read_variables(source.in_.value, scope) if source.in_ else ()
    # It may divide by what a chain's first line divides by, since the page lists that.
    listed = {
        form_of(need) for stages in chains for s in stages[:1] for need in s.in_force.allowance
    }
    for link in formula.links:
        needs = allowance_of(lower(link.tree), scope.declarations(), scope.conditions())
        in_force.allowance += tuple(need for need in needs if form_of(need) in listed)
    steps = []
    for before, link in pairwise(formula.links) if is_joined else [(None, formula.links[0])]:
        joint = joint_of(link, before.plus_constant, names) if before else EQUAL
        goal = joint.goal(before.tree, link.tree) if before else lower(link.tree)
        routes = [] if joint == APPROXIMATE else list(_established(goal, chains))
        if before and not routes:
            routes = list(_joining(before.tree, joint, link.tree, chains))
        if not routes and joint != APPROXIMATE:
            routes = list(_touching(goal, chains))
        if not routes:
            message = "no chain of the body reaches this statement"
            raise NotationError("show", None, message, "derive one side from the other")
        offered = in_force.copy()
        for position, route in enumerate(routes):
            offered.offer(route.as_fact(source, position))
        argument = replace(offered.argument(goal), met_together=offered.met_together())
        trees = before.tree if before else None, link.tree
        steps.append(context.step(source.location, "show", trees, argument, offered))
    equation = None
    if source.tag or source.label:
        behind = in_force, steps[-1].argument.claim.goal, tuple(steps)
        equation = context.equation("fact", formula.tex.strip(), source, source.location, behind)
        goals = [step.argument.claim.goal for step in steps]
        statement = goals[0] if len(goals) == 1 else t.And(tuple(goals))
        is_exact = all(link.relation != "approx" for link in formula.links)
        is_plain = len(goals) == 1 or all(isinstance(goal, t.Relation) for goal in goals)
        refusal = "" if is_exact and is_plain else "cite a line of the chain that shows it instead"
        fact = Fact(
            equation, scope, statement, in_force.allowance, in_force.assumptions, refusal=refusal
        )
        context.register(source, fact)
    free_of = clean(source.in_.value).strip() if source.in_ else None
    context.steps += steps
    return Line(source, formula, tuple(steps), cited, equation, free_of)


def _established(goal: Expr, chains: Chains) -> Iterator[_Route]:
    for stages in chains:
        for end, stage in enumerate(stages, 1):
            if stage.established and _form(stage.tree) == form_of(goal):
                yield _Route(goal, tuple(stages[:end]))
                return


def _joining(left: Expr, wanted: Joint, right: Expr, chains: Chains) -> Iterator[_Route]:
    """The shortest way from one side to the other along steps, forwards or backwards."""
    homes = {id(stages[0].in_force.scope): stages[0].in_force.scope for stages in chains if stages}
    sections = [[s for s in chains if s and s[0].in_force.scope is h] for h in homes.values()]
    # One chain if that will do, since each brings its own allowance and assumptions.
    for group in (*([stages] for stages in chains), *sections):
        edges: dict[Expr, list[tuple[Expr, Joint, Stage]]] = {}
        for stages in group:
            for above, stage in pairwise(stages):
                start, end = _form(above.tree), _form(stage.tree)
                edges.setdefault(start, []).append((end, stage.joint, stage))
                if backwards := stage.joint.reversed():
                    edges.setdefault(end, []).append((start, backwards, stage))
        pending = deque([(_form(left), EQUAL, tuple[Stage, ...]())])
        seen = set()
        while pending:
            here, joint, path = pending.popleft()
            if path and here == _form(right) and joint.gives(wanted):
                yield _Route(wanted.goal(left, right), path)
                return
            for there, step, stage in edges.get(here, ()):
                if (composed := joint.then(step)) and (there, composed) not in seen:
                    seen.add((there, composed))
                    pending.append((there, composed, (*path, stage)))


def _touching(goal: Expr, chains: Chains) -> Iterator[_Route]:
    """Chains with a line in common with the statement: the prover must take it from there."""
    parts = {form_of(node) for node in walk(goal) if not isinstance(node, t.Number)}
    for stages in chains:
        if not stages:
            continue
        trees = [lower(stage.tree) for stage in stages]
        trees += [
            side
            for tree in trees
            if isinstance(tree, t.Relation)
            for side in (tree.left, tree.right)
        ]
        joint: Joint | None = EQUAL
        for stage in stages[1:]:
            joint = joint and joint.then(stage.joint)
        if joint and joint != APPROXIMATE and parts & set(map(form_of, trees)):
            first, last = stages[0], stages[-1]
            joint = Joint("iff") if joint == EQUAL and is_statement(first.tree) else joint
            statement = lower(last.tree) if last.established else joint.goal(first.tree, last.tree)
            yield _Route(statement, tuple(stages))
