"""Points that meet the conditions. `admission` takes a trial through the two stages.

1. `drawing` picks numbers in one of the `styles`, within the `bounds` that the conditions set, and
   builds the blocks of `points`: `matrices`, `stand_ins` for functions and densities, and `chance`
   for random variables.
2. `settling` moves those numbers until the other conditions hold, with `easing` and `equations`.
"""
