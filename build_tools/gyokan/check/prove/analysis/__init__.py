"""Integrals, limits, series, expectations and densities. `hooks` says what each table holds."""

from gyokan.check.prove.hooks import DefinedRule, Rewriting, ValueRule
from gyokan.notation.tree import Expr

VALUES: dict[type[Expr], ValueRule] = {}
DEFINED: dict[type[Expr], DefinedRule] = {}
REWRITINGS: list[Rewriting] = []
