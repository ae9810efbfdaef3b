title: Wrong steps
let:
  - x \in \mathbb{R}
body:
  - derive:
      - 1 + (x + 1)^2
      - math: = 1 + (x^2 + 1)
        why: Expand.
  - derive:
      - \sqrt{x^2}
      - = x
  - derive:
      - x^2 = 1
      - \iff x = 1
