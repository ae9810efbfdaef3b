"""Integrals, limits, series, expectations and densities. `hooks` says what each table holds."""

from gyokan.check.prove.analysis import (
    comparisons,
    conditioning,
    definite,
    densities,
    expectations,
    interchange,
    limits,
    relating,
    series,
)
from gyokan.check.prove.hooks import DefinedRule, Rewriting, ValueRule
from gyokan.check.prove.requirements import Interchange
from gyokan.notation import tree as t

VALUES: dict[type[t.Expr], ValueRule] = {
    t.Integral: definite.value,
    t.Limit: limits.value,
    t.Sum: series.value,
    t.BigProduct: series.product_value,
    t.Expectation: expectations.value,
    t.Marginal: densities.value,
}
DEFINED: dict[type[t.Expr], DefinedRule] = {
    t.Integral: definite.defined,
    t.Limit: limits.defined,
    t.Sum: series.defined,
    t.BigProduct: series.product_defined,
    t.Expectation: expectations.defined,
    t.Marginal: densities.defined,
    Interchange: interchange.defined,
}
REWRITINGS: list[Rewriting] = [
    densities.by_outcomes,
    relating.by_changes_of_variable,
    relating.by_symmetry,
    relating.by_parts,
    relating.by_power_series,
    series.by_shifts,
    conditioning.by_known_conditionals,
    conditioning.by_means_of_equations,
    conditioning.by_few_values,
    conditioning.by_other_members,
]
facts = comparisons.facts
