title: ベルヌーイ分布の係数は正規化から決まる
section: 2.4
problem: 式 (2.200) から読み取った $u, h, g$ が、正規化の条件 (2.195) を満たすことを確かめる。さらに、$g$ を微分すると平均が得られることを見る。
uses: [2.199]
let:
  - x \in \{0, 1\}
  - math: \eta \in \mathbb{R}
    note: 自然パラメータ
show:
  - g(\eta) \sum_{x=0}^{1} h(x) \exp\{\eta u(x)\} = 1
  - -\frac{\mathrm{d}}{\mathrm{d}\eta} \ln g(\eta) = \sigma(\eta)
body:
  - text: $\sigma(-\eta) \exp(\eta x)$ を標準形 (2.194) と見比べると、三つの関数は次のとおりである。
  - define: u(x) = x
    tag: 2.201
  - define: h(x) = 1
    tag: 2.202
  - define: g(\eta) = \sigma(-\eta)
    tag: 2.203
  - text: $x$ は離散変数なので、式 (2.195) の積分は和になる。
  - derive:
      - g(\eta) \sum_{x=0}^{1} h(x) \exp\{\eta u(x)\}
      - math: = \sigma(-\eta) \{1 + \exp(\eta)\}
        by: [2.201, 2.202, 2.203]
        why: $x = 0$ の項と $x = 1$ の項。
      - math: = \frac{1 + \exp(\eta)}{1 + \exp(\eta)}
        by: 2.199
      - = 1
  - text: つまり $g$ は、$h$ と $u$ を決めれば自動的に決まる正規化係数である。その対数を微分してみる。
  - derive:
      - -\frac{\mathrm{d}}{\mathrm{d}\eta} \ln g(\eta)
      - math: = \frac{\mathrm{d}}{\mathrm{d}\eta} \ln\{1 + \exp(\eta)\}
        by: [2.203, 2.199]
        why: 逆数の対数は、符号を変えた対数。
      - = \frac{\exp(\eta)}{1 + \exp(\eta)}
      - math: = \sigma(\eta)
        by: 2.199
        why: 分母と分子を $\exp(\eta)$ で割る。
  - text: $\sigma(\eta) = \mu$ は $x$ の平均だった。正規化係数の微分から $u(x)$ の平均が出てきたのは偶然ではなく、式 (2.226) の一例である。
