title: 一様な事前分布は、変数を変えると一様でなくなる
section: 2.4.3
problem: $\lambda$ について一定の密度が、$\lambda = \eta^2$ で定まる $\eta$ については一定にならないこと (2.231) を確かめる。
let:
  - math: \lambda, \eta > 0
    note: 同じパラメータの二通りの表し方
  - math: c > 0
    note: $\lambda$ の密度の値
  - A > 0
  - B > A
show:
  - math: p_{\eta}(\eta) \propto \eta
    in: \eta
  - \int_A^B p_{\eta}(s) \,\mathrm{d}s = \int_{A^2}^{B^2} p_{\lambda}(t) \,\mathrm{d}t
body:
  - text: $\lambda$ について何も知らないつもりで、密度を一定にとる。
  - define: p_{\lambda}(\lambda) = c
    label: flat
  - text: 密度の変数を変えるときは、値を代入するだけでなく、区間の伸び縮みの率 $|\mathrm{d}\lambda/\mathrm{d}\eta|$ を掛ける。
  - define: p_{\eta}(\eta) = p_{\lambda}(\eta^2) \left| \frac{\mathrm{d}}{\mathrm{d}\eta} \eta^2 \right|
    label: changed
  - derive:
      - p_{\eta}(\eta)
      - math: = p_{\lambda}(\eta^2) \cdot 2\eta
        by: changed
        why: $\eta > 0$ なので絶対値は外せる。
      - math: = 2c\eta
        by: flat
        label: linear
      - math: \propto \eta
        in: \eta
        tag: 2.231
  - text: この因子が必要なことは、対応する区間の確率を比べるとわかる。
  - derive:
      - \int_A^B p_{\eta}(s) \,\mathrm{d}s
      - math: = \int_A^B 2cs \,\mathrm{d}s
        by: linear
      - = c (B^2 - A^2)
      - math: = \int_{A^2}^{B^2} p_{\lambda}(t) \,\mathrm{d}t
        by: flat
        why: $\lambda$ は $A^2$ から $B^2$ まで動く。
  - text: たとえば $\eta$ の区間 $[1, 2]$ と $[2, 3]$ は同じ長さだが、$\lambda$ では $[1, 4]$ と $[4, 9]$ になり、確率の比は $3$ 対 $5$ である。「一様だから情報がない」とは言えず、どの変数について一様にするかを決める根拠が要る。式 (2.235) と式 (2.239) では、不変性をその根拠にする。
