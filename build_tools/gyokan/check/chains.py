"""A `derive` block to steps, and its tagged lines to facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gyokan.check.allowance import allowance_of
from gyokan.check.claim import Claim
from gyokan.check.context import Context
from gyokan.check.document import Chain, Equation, Line, Step
from gyokan.check.facts import Fact, InForce
from gyokan.check.relations import APPROXIMATE, EQUAL, Joint
from gyokan.diagnostics import Diagnostic
from gyokan.notation import tree as t
from gyokan.notation.cleaning import clean
from gyokan.notation.errors import NotationError
from gyokan.notation.fitting import Fitter
from gyokan.notation.formula import Formula, Link
from gyokan.notation.lines import joins_statements, read_chain, read_variables
from gyokan.notation.lowering import lower
from gyokan.notation.printer import RELATION_TEX, to_latex
from gyokan.notation.scope import Scope
from gyokan.notation.shapes import is_scalar
from gyokan.notation.tree import Expr
from gyokan.spec import records
from gyokan.spec.text import Text


@dataclass(frozen=True)
class Stage:
    """Where a chain stands after one step. `joint` is that step's relation.

    A chain of statements that starts from a checked one has `established` each of its stages.
    """

    tree: Expr
    tex: str
    joint: Joint
    in_force: InForce
    step: Step | None
    established: bool = False


def written(formula: Formula, tree: Expr) -> str:
    return formula.tex[slice(*tree.span)].strip() if tree.span else to_latex(tree)


def joint_of(link: Link, after_constant: bool, names: tuple[str, ...]) -> Joint:
    sign = link.relation
    if link.plus_constant or after_constant:
        if sign not in ("=", "approx") or not link.plus_constant:
            message = r"`\text{const}` stands only after `=`, and then on every later line"
            raise NotationError(
                "relation", link.relation_span, message, r"write `= ... + \text{const}`"
            )
        sign = "const" if sign == "=" else sign
    if sign not in ("const", "propto"):
        return Joint(sign)
    if not names:
        message = "say which variables the factor or the constant is free of"
        raise NotationError("relation", link.relation_span, message, "add `in: x` to this line")
    if not is_scalar(link.tree):
        raise NotationError("unsupported", link.relation_span, "this relation joins scalars only")
    return Joint(sign, names)


class ChainReader:
    def __init__(self, context: Context, scope: Scope, sources: Sequence[records.Line]) -> None:
        self._context, self._scope, self._sources = context, scope, list(sources)
        self._in_force = InForce(scope)
        self._start = InForce(scope)  # what a first statement cites serves that step alone
        self._composed = EQUAL
        self._names: tuple[str, ...] = ()
        self._free_of: str | None = None
        self._after_constant = False
        self._whole = True
        self._of_statements = False
        self._met_together: Claim | None = None
        self._left_tex = ""  # of the last statement, for a line that rewrites its right side
        self.stages: list[Stage] = []

    def _with_applied(self, position: int) -> records.Line:
        """A line with `apply` gets its LaTeX, and is from then on read like any other."""
        source = self._sources[position]
        if source.apply is None:
            return source
        from gyokan.check.moves.applying import applied_line  # most pages never need the moves

        facts = (self._context.facts.get(name.value) for name in source.by)
        cited = tuple(fact.equation for fact in facts if fact)
        with self._context.reporting(source.apply):
            return applied_line(self._sources, position, self._scope, cited)
        return replace(source, math=None)

    def read(self) -> Chain:
        for position in range(len(self._sources)):
            self._sources[position] = self._with_applied(position)
        texts = [source.math or Text("", source.location) for source in self._sources]
        formulas = read_chain([text.value for text in texts], self._scope)
        self._of_statements = joins_statements(formulas)
        citations = self._cite_all(formulas)
        lines = []
        for source, text, formula, cited in zip(
            self._sources, texts, formulas, citations, strict=True
        ):
            line = None
            if isinstance(formula, NotationError):
                if source.math or not source.apply:
                    self._context.report(formula, text)
            elif cited is not None:
                with self._context.reporting(text):
                    line = self._line(source, formula, *cited)
            if line is None:
                self._context.register(source, None)
                self._whole, self.stages = False, []
            else:
                lines.append(line)
        if self._whole and not any(line.steps for line in lines):
            message = "this chain has no step"
            help = "add a line that starts with a relation, or use `define` or `assume`"
            self._context.diagnostics.append(
                Diagnostic("relation", texts[0].location, message, help)
            )
        allowance = self._in_force.listed_allowance
        return Chain(tuple(lines), self._of_statements, self._scope.snapshot(), allowance)

    def _cite_all(
        self, formulas: Sequence[Formula | NotationError]
    ) -> list[tuple[tuple[Equation, ...], InForce] | None]:
        """What is in force at each line. A line can cite an earlier one of its own chain."""
        first = formulas[0]
        opening = [lower(first.links[0].tree)] if isinstance(first, Formula) else []
        if opening and not self._of_statements:
            declared, conditions = self._scope.declarations(), self._scope.conditions()
            self._in_force.allowance = allowance_of(opening[0], declared, conditions)
        own: set[str] = set()
        result: list[tuple[tuple[Equation, ...], InForce] | None] = []
        for position, source in enumerate(self._sources):
            target = self._start if self._of_statements and not position else self._in_force
            outside = tuple(name for name in source.by if name.value not in own)
            cited = self._context.cite(replace(source, by=outside), target)
            result.append(None if cited is None else (cited, target.copy()))
            own |= {name.value for name in (source.tag, source.label) if name}
        everything = self._with_start(self._in_force)
        self._met_together = everything.met_together(*(opening if self._of_statements else ()))
        return result

    def _with_start(self, in_force: InForce) -> InForce:
        both = in_force.copy()
        both.allowance = tuple(dict.fromkeys((*self._start.allowance, *both.allowance)))
        for assumption in self._start.assumptions:
            both.assume(assumption)
        return both

    def _line(
        self, source: records.Line, formula: Formula, cited: tuple[Equation, ...], in_force: InForce
    ) -> Line:
        for name in source.by:
            earlier = self._context.facts.get(name.value)
            if earlier and earlier.equation not in cited:
                if self._of_statements and self.stages and self.stages[0].established:
                    in_force.offer(earlier)
                else:
                    in_force.cite(earlier)
                cited += (earlier.equation,)
        if source.in_:
            with self._context.reporting_and_failing(source.in_):
                self._names = read_variables(source.in_.value, self._scope)
            self._free_of = clean(source.in_.value).strip()
        stages = [self._stage(source, formula, link, in_force) for link in formula.links]
        steps = tuple(stage.step for stage in stages if stage.step)
        equation = self._named(source) if source.tag or source.label else None
        self._context.steps += steps
        free_of = self._free_of if any(stage.joint.names for stage in stages) else None
        return Line(source, formula, steps, cited, equation, free_of)

    def _stage(
        self, source: records.Line, formula: Formula, link: Link, in_force: InForce
    ) -> Stage:
        tree, tex = link.tree, written(formula, link.tree)
        after_constant, self._after_constant = self._after_constant, link.plus_constant
        step, joint, above = None, EQUAL, self.stages[-1] if self.stages else None
        if above is None:
            if self._of_statements and not link.relation and (source.by or source.trusted):
                step = self._step(source, None, tree, lower(tree), in_force, approximate=False)
        else:
            joint, before = joint_of(link, after_constant, self._names), above.tree
            if self._of_statements and joint == EQUAL and isinstance(before, t.Relation):
                left, right = Fitter().compare(before.left, tree, ordered=False)
                tex = f"{self._left_tex} {RELATION_TEX[before.operator]} {tex}"
                tree = t.Relation(before.operator, left, right)
                before = before.right
            goal = joint.goal(before, link.tree)
            step = self._step(
                source, before, link.tree, goal, in_force, approximate=joint == APPROXIMATE
            )
            self._compose(joint, link)
        if isinstance(link.tree, t.Relation):
            self._left_tex = written(formula, link.tree.left)
        established = above.established if above else step is not None
        self.stages.append(Stage(tree, tex, joint, self._with_start(in_force), step, established))
        return self.stages[-1]

    def _compose(self, joint: Joint, link: Link) -> None:
        composed = self._composed.then(joint)
        if composed is None:
            first, second = (
                f"`{j.tex}`" + (" with its `in`" if j.names else "")
                for j in (self._composed, joint)
            )
            self._composed = joint
            message = f"{first} and then {second} say nothing of the first line and this one"
            raise NotationError(
                "relation", link.relation_span, message, "start a new `derive` here"
            )
        self._composed = composed

    def _step(
        self,
        source: records.Line,
        before: Expr | None,
        after: Expr,
        goal: Expr,
        in_force: InForce,
        *,
        approximate: bool,
    ) -> Step:
        reason = source.trusted or source.why
        trusted = (reason.value if reason else "") if approximate or source.trusted else None
        names = {name.value for name in source.by}
        recent = sum(citation.name in names for citation in in_force.citations)
        argument = in_force.argument(goal, recent, self._context.assumptions_for(self._scope))
        argument = replace(argument, met_together=self._met_together, trusted=trusted is not None)
        trees = before, after
        return self._context.step(source.location, "step", trees, argument, in_force, trusted)

    def _named(self, source: records.Line) -> Equation | None:
        if not self._whole:
            self._context.register(source, None)
            return None
        first, last = self.stages[0], self.stages[-1]
        joint = self._composed
        if self._of_statements and joint == EQUAL:
            joint = Joint("iff")
        refusal = "an approximation is not an equation to cite" if joint == APPROXIMATE else ""
        if last.established or last is first:
            statement, tex = lower(last.tree), last.tex
            if not last.established:
                refusal = "a first line with no step of its own states nothing to cite"
        else:
            statement = joint.goal(first.tree, last.tree)
            tex = f"{first.tex} {joint.tex} {last.tex}" + (
                r" + \text{const}" if self._after_constant else ""
            )
        behind = last.in_force, statement, tuple(s.step for s in self.stages if s.step)
        equation = self._context.equation("fact", tex, source, source.location, behind)
        allowance, assumptions = last.in_force.allowance, last.in_force.assumptions
        fact = Fact(equation, self._scope, statement, allowance, assumptions, refusal=refusal)
        self._context.register(source, fact)
        return equation
