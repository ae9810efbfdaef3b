"""Integrals, limits, series, means and densities. `hooks` says what each table here holds.

Each operator is split by `linearity`, and a term that no rule evaluates becomes an atom. The same
rules, run for the *doubt*, leave the terms that are not shown to converge.

Integrals     `definite` cuts a written one into pieces, and `integrals` gives each its form.
              `closed_forms` chooses among `antiderivatives`, `rational`, `euler`, `gaussian` and
              `periodic`, which read a term by its `kernels`. `slopes` differentiates a form.
              `equivalents`, `substitution` and `relating` trade one integral for another.
Series        `series`, with `closed_series`. `totals` is whichever of the two a variable needs.
Limits        `limits`, by the asymptotic `expansions` whose arithmetic is in `growth`.
Probability   `expectations`, with `randomness` (independence), `laws`, `moments` and
              `conditioning`; `densities` for an arbitrary one.
Convergence   `integrability` shows it from the body, `convergence` and `given` from what is said
              to converge. `interchange` lets a derivative go inside.
Inequalities  `comparisons`, over the nested operators that `measures` finds.
"""

from gyokan.check.prove.analysis import (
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
from gyokan.check.prove.trees import Interchange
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
]
