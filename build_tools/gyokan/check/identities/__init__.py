"""The formulas that both the prover and the named moves use, each written once.

A formula is a function of `Term`s (see `formulas`). Each side recognises in its own form where one
applies, and reads the result in that form: `prove.formulas.valued` as a normal form, and
`moves.written.written` as an author would write it. A docstring says where the formula holds. The
prover shows that before it uses one; the moves need not, since their lines are checked.

Linearity and the laws of logarithms, exponents and transposes have no formula here. The prover
never applies them as rules: its normal form has one spelling for both of their sides.

The probe uses none of this, so that it would contradict a wrong formula.
"""
