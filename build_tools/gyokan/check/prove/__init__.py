"""The symbolic judge: `prove(claim)` gives a `Proof`, or None for "don't know".

A goal is first shown to be defined, from its tree (`requirements`, `goals`). Its sides are then
brought to one normal form (`poly`, `convert`), in which most steps come to 0 = 0. What is left goes
to `equality` or `inequalities`, which use the known equations, take cases and ask z3.
"""

from gyokan.check.prove.search import prove

__all__ = ["prove"]
