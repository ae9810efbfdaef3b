@head@
problem: Say here what is asked.
let:
  # Declare every symbol, with its conditions.
  - a, b \in \mathbb{R}
body:
  - text: Give the idea before the algebra.
  - derive:
      # Each line after the first starts with its relation to the line above.
      - (a + b)^2
      - math: = a^2 + 2ab + b^2
        why: Expand.
