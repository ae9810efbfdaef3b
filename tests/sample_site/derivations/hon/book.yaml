title: 確率の本
language: ja
description: 非公式の見本です。
chapters: {2: 確率分布, C: 行列の性質}
sections: {2.1: 二値変数, 2.4: 指数型分布族}
exercises: {2: 60}
macros:
  \odds: \frac{#1}{1-#1}
