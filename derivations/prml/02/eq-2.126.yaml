title: 標本平均を 1 点ずつ更新する
section: 2.3.5
problem: $N$ 個のデータの標本平均を、$N - 1$ 個までの標本平均と、新しいデータ $\mathbf{x}_N$ だけで表す。
let:
  - N \in \mathbb{N}
  - math: N \ge 2
    note: 更新の前に、データが一つ以上ある
  - D \in \mathbb{N}
  - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
show:
  - \boldsymbol{\mu}_{\mathrm{ML}}^{(N)} = \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} (\mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
body:
  - text: 右肩の数は、使ったデータの個数である。
  - define: \boldsymbol{\mu}_{\mathrm{ML}}^{(N)} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
    label: new
  - define: \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} = \frac{1}{N-1} \sum_{n=1}^{N-1} \mathbf{x}_n
    label: old
  - text: 和から最後の一つを外せば、残りは前回の平均から復元できる。
  - derive:
      - \boldsymbol{\mu}_{\mathrm{ML}}^{(N)}
      - math: = \frac{1}{N} \mathbf{x}_N + \frac{1}{N} \sum_{n=1}^{N-1} \mathbf{x}_n
        by: new
        why: $n = N$ の項を分ける。
      - math: = \frac{1}{N} \mathbf{x}_N + \frac{N-1}{N} \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)}
        by: old
        why: 和は、平均に個数を掛けたもの。
      - math: = \frac{1}{N} \mathbf{x}_N + \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} - \frac{1}{N} \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)}
        why: $(N-1)/N = 1 - 1/N$。
      - math: = \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} (\mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
        tag: 2.126
  - text: 新しいデータが予想から外れた分の $1/N$ だけ、推定値を動かせばよい。更新後の平均から測ると、そのずれは次のように縮んでいる。
  - derive:
      - \mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N)}
      - math: = \mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} - \frac{1}{N} (\mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
        by: 2.126
      - = \frac{N-1}{N} (\mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
  - text: 覚えておくのは、現在の平均と個数だけでよい。近似はしていないので、全データをまとめて計算した式 (2.121) と同じ値になる。
