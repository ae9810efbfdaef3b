"""The named moves of a derivation, from tree to tree. They have no authority: lines are checked.

`terms` is the form that they work on and `likeness` says when two lines are the same. The `rules`
are listed in `catalogue` and worded in `wording.yaml`. `rewriting` finds where they apply, and
`handwriting` prints the result in the author's own spelling.
"""
