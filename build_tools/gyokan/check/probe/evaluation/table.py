"""The one table of rules that gives every core node a value."""

from typing import Any

from gyokan.check.probe.evaluation import (
    algebra,
    derivatives,
    expectations,
    gaussian,
    integrals,
    limits,
    series,
    statements,
)
from gyokan.check.probe.evaluation.scope import Rules, Scope

RULES: Rules = {
    **algebra.RULES,
    **statements.RULES,
    **series.RULES,
    **derivatives.RULES,
    **limits.RULES,
    **gaussian.RULES,
    **integrals.RULES,
    **expectations.RULES,
}


def new_scope(values: dict[str, Any]) -> Scope:
    return Scope(RULES, values)
