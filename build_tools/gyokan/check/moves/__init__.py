"""The named moves of a derivation, from tree to tree. They have no authority: lines are checked.

`terms` is the form that they work on, `parts` says where in a line they are made, and `likeness`
when two lines are the same. The `rules` are listed in `catalogue` and worded in `wording.yaml`. One
that the prover has too takes its formula from `check.identities`, through `written`. `rewriting`
finds where they apply, and `handwriting` prints the result in the author's own spelling.
"""
