"""Which points to try, and what to conclude from them."""
