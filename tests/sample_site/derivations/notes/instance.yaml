title: Twice as many
section: 1.1
uses: [1.1]
let:
  - m \in \mathbb{N}
body:
  - derive:
      - \sum_{k=1}^{2m} k
      - math: = m(2m+1)
        by: 1.1
        with: {n: 2m}
