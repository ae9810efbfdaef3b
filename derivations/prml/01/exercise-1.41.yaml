title: 相互情報量はエントロピーの減少分である
section: 1.6
exercise: 1.41
problem: 確率の加法定理と乗法定理を使って、$\mathrm{I}[\mathbf{x}, \mathbf{y}] = \mathrm{H}[\mathbf{x}] - \mathrm{H}[\mathbf{x} | \mathbf{y}] = \mathrm{H}[\mathbf{y}] - \mathrm{H}[\mathbf{y} | \mathbf{x}]$ を示す。
let:
  - D, K \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - \mathbf{y} \in \mathbb{R}^{K}
  - math: p(\mathbf{x}, \mathbf{y}) \text{ density}
    note: 同時分布。各エントロピーは有限とする
show:
  - \mathrm{I}[\mathbf{x}, \mathbf{y}] = \mathrm{H}[\mathbf{x}] - \mathrm{H}[\mathbf{x} | \mathbf{y}]
  - \mathrm{I}[\mathbf{x}, \mathbf{y}] = \mathrm{H}[\mathbf{y}] - \mathrm{H}[\mathbf{y} | \mathbf{x}]
body:
  - text: 相互情報量 (1.120) は、同時分布と、周辺分布の積とのあいだの KL ダイバージェンスである。エントロピーの差を一つの積分にまとめて、この形に持ち込む。
  - derive:
      - \mathrm{H}[\mathbf{x}] - \mathrm{H}[\mathbf{x} | \mathbf{y}]
      - math: = -\int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x} + \iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x} | \mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 定義 (1.104)、(1.111)。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y} + \iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x} | \mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 加法定理で、第 1 項も二重積分にする。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln\frac{p(\mathbf{x})}{p(\mathbf{x} | \mathbf{y})} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 対数をまとめる。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln\frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 分母と分子に $p(\mathbf{y})$ を掛け、乗法定理を使う。
      - math: = \mathrm{I}[\mathbf{x}, \mathbf{y}]
        tag: 1.121
  - text: 最後の積分は $\mathbf{x}$ と $\mathbf{y}$ について対称なので、役割を入れ替えても同じ式に着く。
  - derive:
      - \mathrm{H}[\mathbf{y}] - \mathrm{H}[\mathbf{y} | \mathbf{x}]
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln\frac{p(\mathbf{y})}{p(\mathbf{y} | \mathbf{x})} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 上と同じようにまとめる。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln\frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
        why: 今度は $p(\mathbf{x})$ を掛ける。
      - = \mathrm{I}[\mathbf{x}, \mathbf{y}]
  - text: 相互情報量は、一方の値を知ることで、他方の不確かさが平均してどれだけ減るかを表す。その量は、どちらを先に知っても同じである。
