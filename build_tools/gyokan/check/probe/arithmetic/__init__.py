"""Numbers and numerical methods. Nothing here knows of trees.

meter           how an evaluation fails, what it costs and what it took for granted
scalars         exact rationals, balls and duals, and how they are compared
functions       powers and the built-in functions
matrices        matrices of any scalars
domains         the set that one number is drawn from
roots           zeros and turning points in one variable
quadrature      one piece of an integral
extrapolation   tests for divergence, and limits of sequences
lattice         exact means of polynomials
display         values as text
"""
