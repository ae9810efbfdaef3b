title: Explained
let:
  - D \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - a > 0
body:
  - define: q(\mathbf{x}) = \mathbf{x}^\top \mathbf{x}
  - part: Twice
    body:
      - assume: a = 2
        label: two
      - derive:
          - a q(\mathbf{x}) + \ln a^2
          - math: = 2 \mathbf{x}^\top \mathbf{x} + 2 \ln a
            by: two
