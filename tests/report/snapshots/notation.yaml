title: Notation
let:
  - \lambda > 0
  - \mathbf{A} \in \mathbb{R}^{2 \times 3}
body:
  - derive:
      - 2 \lamda
      - = \lambda + \lambda
  - derive:
      - \mathbf{A} \mathbf{A}
      - = \mathbf{A}
  - derive:
      - y
      - |
        = \lambda
          + (y - \lambda
