"""LaTeX and declarations to a typed, shaped expression tree, and back."""
