title: ガウス変数に対するベイズの定理
section: 2.3.3
problem: 事前分布 $p(\mathbf{x})$ と尤度 $p(\mathbf{y} | \mathbf{x})$ の積を、$p(\mathbf{y})$ と $p(\mathbf{x} | \mathbf{y})$ の積に組み替える。後の章で何度も使う公式を、正規化係数まで含めて確かめる。
uses: [1.46, 2.43, C.7, C.14]
let:
  - math: M, D \in \mathbb{N}
    note: $\mathbf{x}$ と $\mathbf{y}$ の次元
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{M}
    note: $\mathbf{x}$ の精度行列
  - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ を与えたときの $\mathbf{y}$ の精度行列
  - \mathbf{A} \in \mathbb{R}^{D \times M}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{M}
  - \mathbf{y}, \mathbf{b} \in \mathbb{R}^{D}
body:
  - text: 事前分布と尤度は、次のガウス分布である。
  - define: p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
    tag: 2.113
  - define: p(\mathbf{y} | \mathbf{x}) = \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
    tag: 2.114
  - text: 目標は、この二つの積を「$\mathbf{y}$ だけのガウス分布」と「$\mathbf{x}$ のガウス分布」の積に書き直すことである。式 (2.109) から式 (2.112) で求めた平均と共分散に、名前を付けておく。
  - define: \boldsymbol{\Sigma} = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1}
    tag: 2.117
  - define: \mathbf{m} = \boldsymbol{\Sigma} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}
    label: mean
  - define: \mathbf{C} = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}
    label: covariance
  - define: \mathbf{r} = \mathbf{y} - \mathbf{A} \boldsymbol{\mu} - \mathbf{b}
    label: residual
  - heading: 指数を組み替える
  - text: $\mathbf{r}$ は、観測とその予想とのずれである。事後平均は、事前の平均をこのずれで修正した形に書ける。
  - derive:
      - \mathbf{m}
      - math: = \boldsymbol{\Sigma} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{r} + (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \boldsymbol{\mu} \}
        by: [mean, residual]
        why: $\mathbf{y} - \mathbf{b} = \mathbf{r} + \mathbf{A} \boldsymbol{\mu}$ を代入する。
      - math: = \boldsymbol{\mu} + \boldsymbol{\Sigma} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{r}
        by: 2.117
        label: shift
  - derive:
      - \mathbf{C}^{-1}
      - math: = \mathbf{L} - \mathbf{L} \mathbf{A} \boldsymbol{\Sigma} \mathbf{A}^{\mathrm{T}} \mathbf{L}
        by: [covariance, 2.117, C.7]
        why: ウッドベリーの恒等式。
        label: woodbury
  - derive:
      - (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) + (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})
      - math: = (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) + \{ \mathbf{r} - \mathbf{A} (\mathbf{x} - \boldsymbol{\mu}) \}^{\mathrm{T}} \mathbf{L} \{ \mathbf{r} - \mathbf{A} (\mathbf{x} - \boldsymbol{\mu}) \}
        by: residual
      - math: = (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) - 2 (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{r} + \mathbf{r}^{\mathrm{T}} \mathbf{L} \mathbf{r}
        by: 2.117
        why: $\mathbf{x} - \boldsymbol{\mu}$ の次数で整理する。
      - math: = (\mathbf{x} - \mathbf{m})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \mathbf{m}) + \mathbf{r}^{\mathrm{T}} (\mathbf{L} - \mathbf{L} \mathbf{A} \boldsymbol{\Sigma} \mathbf{A}^{\mathrm{T}} \mathbf{L}) \mathbf{r}
        by: shift
        why: 平方完成する。
      - math: = (\mathbf{x} - \mathbf{m})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \mathbf{m}) + \mathbf{r}^{\mathrm{T}} \mathbf{C}^{-1} \mathbf{r}
        by: woodbury
        label: exponent
  - heading: 係数を組み替える
  - derive:
      - '|\mathbf{C}|'
      - math: = \left|\mathbf{L}^{-1}\right| \left|\mathbf{I}_D + \mathbf{L} \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}\right|
        by: covariance
        why: $\mathbf{L}^{-1}$ を左にくくり出す。
      - math: = \left|\mathbf{L}^{-1}\right| \left|\mathbf{I}_M + \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}\right|
        by: C.14
        why: 積の順序を回して、大きさを取り替える。
      - math: = \frac{1}{\left|\mathbf{L}\right| \left|\boldsymbol{\Lambda}\right| \left|\boldsymbol{\Sigma}\right|}
        by: 2.117
        why: $\boldsymbol{\Lambda}^{-1}$ をくくり出すと $\boldsymbol{\Sigma}^{-1}$ が残る。
        label: determinant
  - derive:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
      - math: = \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{C}) \mathcal{N}(\mathbf{x} | \mathbf{m}, \boldsymbol{\Sigma})
        by: [2.43, exponent, determinant]
        why: 指数も係数も一致する。
        label: product

  - part: 周辺分布と事後分布
    show:
      - p(\mathbf{y}) = \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})
      - p(\mathbf{x} | \mathbf{y}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\Sigma} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}, \boldsymbol{\Sigma})
    body:
      - define: p(\mathbf{y}) = \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) \,\mathrm{d}\mathbf{x}
        label: sum
      - derive:
          - p(\mathbf{y})
          - math: = \int \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{C}) \mathcal{N}(\mathbf{x} | \mathbf{m}, \boldsymbol{\Sigma}) \,\mathrm{d}\mathbf{x}
            by: [sum, product]
          - math: = \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})
            by: covariance
            why: $\mathbf{x}$ の密度は、積分すると $1$。
            tag: 2.115
      - text: 事後分布は、ベイズの定理で求まる。
      - define: p(\mathbf{x} | \mathbf{y}) = \frac{\mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})}{p(\mathbf{y})}
        label: bayes
      - derive:
          - p(\mathbf{x} | \mathbf{y})
          - math: = \frac{\mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{C}) \mathcal{N}(\mathbf{x} | \mathbf{m}, \boldsymbol{\Sigma})}{\mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})}
            by: [bayes, product, 2.115]
          - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\Sigma} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}, \boldsymbol{\Sigma})
            by: [mean, covariance]
            why: 約分する。
            tag: 2.116
      - text: 事前分布がガウス分布で、観測が一次式とガウスノイズの和なら、観測の分布も事後分布もガウス分布になる。

  - part: 1 次元の例
    let:
      - x \in \mathbb{R}
    body:
      - text: 事前分布を平均 $0$、分散 $1$ とし、$x$ に分散 $0.5$ のノイズが加わった値 $y = 3$ を観測したとする。事後分布の精度は $1 + 2 = 3$、平均は $2 \cdot 3 / 3 = 2$ である。
      - plot:
          - \mathcal{N}(x | 0, 1)
          - \mathcal{N}(3 | x, 0.5)
          - \mathcal{N}(x | 2, 1/3)
        over: -3 < x < 6
        caption: 事前分布、尤度、事後分布。事後分布は二つの山の間の、精度が高いほうの近くにあり、どちらよりも細い。
