title: YAML の落とし穴
let:
  - f: \mathbb{R} \to \mathbb{R}
body:
  - derive:
      - "\frac{1}{2}"
      - > 0
      - &= 1 - 1
      - math: = 0
        why: 同じ数を引くと #1 より零になる
      - = 0 \cdot 1
        why：零の倍数
