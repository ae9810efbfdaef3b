title: フォン・ミーゼス分布ほか
section: 2.4
exercise: 2.56
problem: いろいろな種類の行を集める。
uses: [2.197]
body:
  - part: 展開
    let:
      - a, b \in \mathbb{R}
    show:
      - (a+b)^2 - (a-b)^2 = 4ab
    body:
      - derive:
          - (a+b)^2 - (a-b)^2
          - math: = a^2 + 2ab + b^2 - (a-b)^2
            why: 前の項を展開する。
          - math: = a^2 + 2ab + b^2 - (a^2 - 2ab + b^2)
            why: 後ろの項を展開する。
          - math: = 4ab
            label: four
      - derive:
          - (a+b)^8
          - = a^8 + 8a^7 b + 28a^6 b^2 + 56a^5 b^3 + 70a^4 b^4 + 56a^3 b^5 + 28a^2 b^6 + 8a b^7 + b^8
          - = \frac{a^8 + 8a^7 b + 28a^6 b^2 + 56a^5 b^3 + 70a^4 b^4 + 56a^3 b^5 + 28a^2 b^6 + 8a b^7 + b^8}{1}
      - text: 文中の長い式 $\left(a^8 + 8a^7 b + 28a^6 b^2 + 56a^5 b^3 + 70a^4 b^4 + 56a^3 b^5 + 28a^2 b^6 + b^8\right)$ も収まる。
  - part: 前提と仮定
    let:
      - x, y \in \mathbb{R}
    body:
      - assume: y = 2x
        label: double
      - derive:
          - \frac{y}{x}
          - math: = 2
            by: double
            label: ratio
      - derive:
          - \exp(x + y)
          - math: \propto \exp(x)
            in: x
      - derive:
          - \sin x
          - math: \approx x
            trusted: 原点の近くで一次まで展開する。
      - derive:
          - 2x + 2 = y
          - \iff 2x = y - 2
          - = -(2 - y)
