title: データを見ると、分散は平均として小さくなる
section: 2.1.1
problem: 事前分布と事後分布の平均と分散を結ぶ式 (2.21)、(2.24) から、事後分散は平均として事前分散を超えないことを導く。個々のデータでは増えうることも、ベータ分布の例で確かめる。
uses: [2.270, 2.271]
body:
  - part: 一般の場合
    let:
      - math: \theta \in \mathbb{R}
        note: パラメータ
      - N \in \mathbb{N}
      - math: \mathcal{D} \in \mathbb{R}^{N}
        note: 観測されるデータ
      - math: p(\theta, \mathcal{D}) \text{ density}
        note: パラメータとデータの同時分布
    show:
      - \mathbb{E}_{\mathcal{D}}\left[\operatorname{var}_{\theta}[\theta | \mathcal{D}]\right] \le \operatorname{var}_{\theta}[\theta]
    body:
      - text: データを見る前には、$\mathcal{D}$ も確率変数である。事後平均を、ありうるデータすべてについて平均してみる。パラメータがベクトルなら、成分ごとに考えればよい。
      - derive:
          - \mathbb{E}_{\mathcal{D}}\left[\mathbb{E}_{\theta}[\theta | \mathcal{D}]\right]
          - math: = \int \left\{ \int \theta \, p(\theta | \mathcal{D}) \,\mathrm{d}\theta \right\} p(\mathcal{D}) \,\mathrm{d}\mathcal{D}
            tag: 2.23
          - math: = \int p(\theta) \theta \,\mathrm{d}\theta
            why: 乗法定理で同時分布にまとめ、$\mathcal{D}$ を積分する。
          - math: = \mathbb{E}_{\theta}[\theta]
            tag: 2.21
      - text: 事後平均は、平均すると事前平均に戻る。分散については、演習 2.8 の式 (2.271) で $x$ を $\theta$、$y$ を $\mathcal{D}$ と読み替える。
      - derive:
          - \operatorname{var}_{\theta}[\theta]
          - math: = \mathbb{E}_{\mathcal{D}}\left[\operatorname{var}_{\theta}[\theta | \mathcal{D}]\right] + \operatorname{var}_{\mathcal{D}}\left[\mathbb{E}_{\theta}[\theta | \mathcal{D}]\right]
            why: 全分散の法則 (2.271)。
            tag: 2.24
          - math: \ge \mathbb{E}_{\mathcal{D}}\left[\operatorname{var}_{\theta}[\theta | \mathcal{D}]\right]
            why: 第 2 項は分散なので $0$ 以上。
      - text: 事後分散の平均は、事前分散を超えない。減る量は、事後平均がデータによってどれだけ動くかに等しい。
  - part: ベータ分布で 1 回だけ観測する場合
    let:
      - math: a, b > 0
        note: 事前分布のパラメータ
    show:
      - \frac{a}{a+b} v(a+1, b) + \frac{b}{a+b} v(a, b+1) < v(a, b)
      - v(2, 10) > v(1, 10)
    body:
      - text: ベータ分布の分散 (2.16) に名前を付けておく。
      - define: v(a, b) = \frac{ab}{(a+b)^2 (a+b+1)}
        label: variance
      - text: 確率 $a/(a+b)$ で表が出て $a$ が $1$ 増え、残りの確率で裏が出て $b$ が $1$ 増える。事後分散の平均は次のようになる。
      - derive:
          - \frac{a}{a+b} v(a+1, b) + \frac{b}{a+b} v(a, b+1)
          - math: = \frac{ab(a+1) + ab(b+1)}{(a+b)(a+b+1)^2 (a+b+2)}
            by: variance
            why: 二つの項は分母が同じ。
          - math: = \frac{ab}{(a+b)(a+b+1)^2}
            why: 分子は $ab(a+b+2)$ である。
          - math: = \frac{a+b}{a+b+1} v(a, b)
            by: variance
          - math: < v(a, b)
            why: 係数は $1$ より小さい。
      - text: ただし、これは平均の話である。表はめったに出ないと思っていた（$a = 1$、$b = 10$）ところへ表が出ると、分散はかえって増える。
      - derive:
          - v(2, 10)
          - math: = \frac{20}{1872}
            by: variance
          - math: '> \frac{10}{1452}'
            why: 約 $0.0107$ と約 $0.0069$。
          - math: = v(1, 10)
            by: variance
      - text: 意外な観測は不確かさを増やすことがある。それでも、起こる確率で重みを付けて平均すれば、式 (2.24) により分散は増えない。
