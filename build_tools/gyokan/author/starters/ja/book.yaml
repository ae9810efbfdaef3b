title: @title@
language: ja
chapters:
  1: はじめに
sections:
  1.1: 見本のページ
# この本のすべてのページで使える LaTeX マクロ。引数をとるものは引用符で囲む。
macros:
  \R: \mathbb{R}
