"""The symbolic judge: `prove(claim)` gives a `Proof`, or None for "don't know".

A goal is first shown to be defined, from its tree. Its sides are then brought to one normal form,
in which most steps come to 0 = 0. For the rest it uses the known equations, takes cases and asks
z3. Each rule applies only once its side conditions are shown, and all work is counted.

The search      `search` orders the attempts and `goals` shows one statement; `requirements` says
                what must hold for a tree to have a value, and `assume` takes in what is given.
                `congruence`, `monotony`, `induction`, `abstraction` and `splitting` trade a goal
                for others, and `special` asks SymPy. `context` holds the state of it all.
The form        `poly` is the normal form, `convert` makes one of a tree, `rebuild` changes one.
  scalars       `fractions`, `factoring`, `powers`, `trigonometry`, `gamma`, `functions`, `symbols`,
                `branches`; `formulas` converts the shared identities, `derivatives` rewrites trees.
  sums          `sums`, `products`, `closed_sums`, `spikes`, `contraction`.
  matrices      `words`, `blocks`, `structure`, `inverses`, `frames`.
  the endless   `analysis`, reached through `hooks`.
Quick answers   `signs` (with `linear`, `constants`, `instances`), `definiteness` and `totality`
                tell a rule whether it applies.
Equal to 0      `equality`, with `equations`, `tidying`, `merging`, `triangles`, and for matrices
                `folding` and `completion`. `constancy` is for proportion and `+ const`.
Above 0         `inequalities`, with `lemmas`, `quadratics` and `smt`.
"""

from gyokan.check.prove.search import prove

__all__ = ["prove"]
