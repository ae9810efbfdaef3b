@head@
problem: ここに、何を示すのかを書く。
let:
  # 使う記号を、条件とともにすべて宣言する。
  - a, b \in \mathbb{R}
body:
  - text: 計算の前に、方針を書く。
  - derive:
      # 二行目からは、上の行との関係（= や \le など）で書き始める。
      - (a + b)^2
      - math: = a^2 + 2ab + b^2
        why: 展開する。
