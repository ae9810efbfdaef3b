title: The first integers
section: 1.1
let:
  - n \in \mathbb{N}
  - x \in \mathbb{R}
body:
  - assume: \sum_{k=1}^{n} k = \frac{n(n+1)}{2}
    label: hypothesis
  - derive:
      - \sum_{k=1}^{n+1} k
      - math: = \frac{n(n+1)}{2} + n + 1
        by: hypothesis
      - math: = \frac{(n+1)(n+2)}{2}
        label: next
  - conclude: \sum_{k=1}^{n} k = \frac{n(n+1)}{2}
    induction: n
    by: next
    tag: 1.1
  - assume: x \ge 0
    label: right
  - assume: x < 0
    label: left
  - conclude: \lvert x \rvert \ge x
    cases: [right, left]
