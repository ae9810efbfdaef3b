"""The value of a core tree at a point.

A `scope` holds the values of names and evaluates by the one `table` of rules, which are in:

algebra         atoms, arithmetic, matrices and finite sums
statements      relations, connectives and cases
derivatives, limits, series, integrals, gaussian, expectations

Those read the form of a tree with `structure`, `degrees` and `breaks`. Before a limiting process,
`thresholds`, `landmarks` and `waves` find what its samples would miss. What is arbitrary has a
concrete stand-in: `smooth` for a function, `densities` and their `profiles` for a density, and
`outcomes` for a random variable.
"""
