"""`conclude`: a statement drawn from earlier facts, directly, by cases or by induction."""

from dataclasses import replace

from gyokan.check.argument import Argument
from gyokan.check.chains import Stage
from gyokan.check.context import Context
from gyokan.check.document import Conclusion, Equation, Line
from gyokan.check.facts import Fact, InForce
from gyokan.check.posing import depends_on
from gyokan.check.relations import EQUAL
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lines import read_statement, read_variables
from gyokan.notation.lowering import lower
from gyokan.notation.printer import to_latex
from gyokan.notation.scope import Scope
from gyokan.notation.sizes import plus, whole_number
from gyokan.notation.traversal import free_names, plain_name, substitute
from gyokan.notation.tree import Expr
from gyokan.spec import records
from gyokan.spec.text import Text

_Parts = tuple[tuple[str, Argument], ...]


def read_conclusion(
    context: Context, scope: Scope, source: records.Conclude
) -> tuple[Conclusion, Stage]:
    formula = read_statement(source.conclude.value, scope)
    tree = formula.links[0].tree
    goal, in_force = lower(tree), InForce(scope)
    cited, cases = _found(context, source.by), _found(context, source.cases)
    for fact in cited:
        if source.induction and fact.equation.kind == "fact" and not fact.refusal:
            in_force.offer(fact)  # its hypothesis is discharged, not inherited
        else:
            in_force.cite(fact)
    argument = in_force.argument(goal, len(in_force.citations), context.assumptions_for(scope))
    if source.induction and cases:
        raise NotationError("citation", None, "use `induction` or `cases`, one at a time")
    if source.induction:
        argument = replace(
            argument, parts=_induction(in_force, goal, source.induction), method="induction"
        )
    elif cases:
        argument = replace(argument, parts=_cases(in_force, goal, cases), method="cases")
    argument = replace(argument, met_together=in_force.met_together())
    in_force.facts |= {fact.name: fact.equation for fact in cases}
    step = context.step(source.location, "conclusion", (None, tree), argument, in_force)
    equation: Equation | None = None
    if source.tag or source.label:
        behind = in_force, goal, (step,)
        equation = context.equation("fact", formula.tex.strip(), source, source.location, behind)
        context.register(
            source, Fact(equation, scope, goal, in_force.allowance, in_force.assumptions)
        )
    as_line = records.Line(
        location=source.location,
        math=source.conclude,
        why=source.why,
        by=source.by,
        tag=source.tag,
        label=source.label,
    )
    line = Line(as_line, formula, (step,), tuple(f.equation for f in (*cases, *cited)), equation)
    stage = Stage(tree, formula.tex.strip(), EQUAL, in_force, step, established=True)
    context.steps.append(step)
    return Conclusion(source, line, in_force.listed_allowance), stage


def _found(context: Context, names: tuple[Text, ...]) -> list[Fact]:
    wanted = context.equations_named(names)
    facts = []
    for name in wanted:
        with context.reporting(name):
            facts.append(context.find(name))
    if len(facts) < len(wanted):
        raise NotationError("reported", None, "")
    return facts


def _cases(in_force: InForce, goal: Expr, cases: list[Fact]) -> _Parts:
    """Each case is a fact with the assumptions that it carries, or a bare assumption."""
    parts, alternatives = [], []
    for fact in cases:
        if fact.home is not in_force.scope or fact.statement is None:
            message = f"the case `{fact.name}` is not derived or assumed in this part"
            raise NotationError("citation", None, message, "derive it here, citing the other one")
        case = in_force.copy()
        case.cite(fact)
        alternatives.append(
            t.And(tuple(c for c in case.conditions if c not in in_force.conditions))
        )
        parts.append((f"the case `{fact.name}`", case.argument(goal)))
    return (
        ("that the cases cover every point", in_force.argument(t.Or(tuple(alternatives)))),
        *parts,
    )


def _induction(in_force: InForce, goal: Expr, variable: Text) -> _Parts:
    """At fixed values of all other symbols, so none of those may depend on this one."""
    scope = in_force.scope
    declared = scope.declarations()
    name, *others = read_variables(variable.value, scope)
    support, symbol = scope.support(plain_name(name)), t.Symbol(name)
    is_one_integer = not others and declared[name] == Declaration(name, "integer")
    if (
        not is_one_integer
        or not support
        or not support.integer
        or support.lower == t.MINUS_INFINITY
    ):
        raise unsupported(None, "induction on anything but one integer with a least value")
    bounds = [condition for condition in in_force.conditions if name in free_names(condition)]
    tied = [plain_name(d.name) for d in declared.values() if name in depends_on(d)]
    tied += [to_latex(condition) for condition in bounds if not _is_bound(condition, symbol)]
    if tied:
        help = r"let it run up to a fixed size instead, as in `m \in \{1, \dots, M\}`"
        raise unsupported(
            None, f"induction on `{plain_name(name)}`, on which `{tied[0]}` depends,", help
        )
    least, following = support.lower, plus(symbol, t.ONE)
    starts = [t.Relation(">=", symbol, least), *(substitute(b, {name: least}) for b in bounds)]
    if whole_number(least) is None:
        starts.append(t.Is("integer", least))
    supposing = in_force.copy()
    supposing.allowance += (goal, *(substitute(bound, {name: following}) for bound in bounds))
    return (
        (
            f"that `{plain_name(name)}` starts at {to_latex(least)}",
            in_force.argument(t.And(tuple(starts))),
        ),
        ("the base case", in_force.argument(substitute(goal, {name: least}))),
        ("the inductive step", supposing.argument(substitute(goal, {name: following}))),
    )


def _is_bound(condition: Expr, symbol: t.Symbol) -> bool:
    if not isinstance(condition, t.Relation) or condition.operator in ("=", "!="):
        return False
    sides = condition.left, condition.right
    return symbol in sides and sum(symbol.name in free_names(side) for side in sides) == 1
