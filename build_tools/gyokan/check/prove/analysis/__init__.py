"""Integrals, limits, series, expectations and densities. `hooks` says what each table holds."""

from gyokan.check.prove.analysis import definite, densities, expectations, limits, relating, series
from gyokan.check.prove.hooks import DefinedRule, Rewriting, ValueRule
from gyokan.notation import tree as t

VALUES: dict[type[t.Expr], ValueRule] = {
    t.Integral: definite.value,
    t.Limit: limits.value,
    t.Sum: series.value,
    t.Expectation: expectations.value,
    t.Marginal: densities.value,
}
DEFINED: dict[type[t.Expr], DefinedRule] = {
    t.Integral: definite.defined,
    t.Limit: limits.defined,
    t.Sum: series.defined,
    t.Expectation: expectations.defined,
    t.Marginal: densities.defined,
}
REWRITINGS: list[Rewriting] = [densities.by_outcomes, relating.by_changes_of_variable]
