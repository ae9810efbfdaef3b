"""Which points to try, and what to conclude from them.

There are three searches: the quick `screen`, the `thorough` one, and that for a `witness` to the
conditions. `relevance` cuts a claim down for them.

trials, goals           one point: whether the goal holds there, and confirming that
runner                  many points: seeds, budgets, and those that gave no answer
edges, coincidences     statements to make true, for the places that a draw would miss
special_matrices        matrices that a draw would miss
pressing                local search against an inequality
reach, randomness       claims for which no search is convincing
shrinking, describing   from a failure to a counterexample
"""
