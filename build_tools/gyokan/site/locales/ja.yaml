language: ja
skip: 本文へ進む
contents: 目次
home: ホーム
search: 検索
search_hint: 式番号・演習番号・語句
search_examples: たとえば「2.197」「演習 2.56」、あるいは語句で探せます。
theme: 明暗を切り替える
close: 閉じる
place: 現在の位置
neighbours: 前後のページ
previous: 前へ
next: 次へ
chapter: 第{}章
appendix: 付録{}
unplaced: その他
other_pages: その他のページ
exercise: 演習 {}
exercises: 演習問題
equation_list: 式一覧
equation_index: 式番号から探す
all_equations: すべての式を並べて見る
covered: "{1} 問のうち {0} 問を収録"
not_covered: 未収録
dependencies: ページのつながり
dependencies_help: 弧の上端のページで示した式を、下端のページが使っています。
uses: 使うページ：
page_count: "{} ページ"
exercise_count: 演習 {} 問
step_count: 全 {} ステップ
problem: 問題
shows: 示すこと
references: 参照
givens: 記号と条件
solution: 解答
derivation: 導出
definitions: 定義
definition: 定義
assumption: 仮定
brief: {definition: 定義, assumption: 仮定}
conclusion: 結論
conditions: 条件
assumptions: 仮定
allowance: 前提
under: この計算で使う仮定
by: ["", " より"]
with: ["（", " として）"]
induction: ["", " についての帰納法による。"]
cases: 場合分けによる。
free_of: ["比例係数・定数項は ", " によらない。"]
comma: "、"
used_by: この式を使うページ
dependants: このページの式を使うページ
stated_in: 出典
modes:
  label: 読み方
  full: すべて
  book: 本のとおり
  practice: 穴埋め
gap: 行間 {} 行
open_one: 1 行ひらく
open_all: すべてひらく
line_tools: この行について
done: 読み終えた
edit: このページを編集
report: 誤りを報告
figure: グラフ
method: 方法
probe: 数値検査
points: "{} 点で試して反例なし"
verdicts:
  proved: 証明済み
  tested: 数値で確認
  trusted: 未検証
  undecided: 判定できず
  refuted: 反例あり
meanings:
  proved: 条件を満たすすべての値とサイズについて、記号計算で示しました。
  tested: 証明は得られていませんが、端の値を含む多くの点で高精度に成り立ちました。
  trusted: 機械では確かめず、書き手の挙げた理由で認めています。反例は見つかっていません。
  undecided: 証明も、十分な数値検査もできませんでした。このままでは公開されません。
  refuted: この行は成り立ちません。このままでは公開されません。
methods:
  algebra: 式の整理
  logarithms: 指数・対数の法則
  trigonometry: 三角関数の公式
  special: 特殊関数の公式と値
  gamma: 階乗とガンマ関数
  sums: 和と積
  matrices: 行列の計算
  derivatives: 微分
  integrals: 積分
  limits: 極限
  series: 級数
  probability: 期待値と確率
  substitution: 等式の代入
  inequalities: 不等式
  cases: 場合分け
  citation: 引用した式
  induction: 帰納法
problems: このファイルの誤り
elsewhere: 誤りのあるファイル
missing: ページが見つかりません
missing_help: アドレスが変わったのかもしれません。検索か目次から探してください。
progress: 学習の記録
progress_help: 記録はこのブラウザの中だけに保存され、どこへも送られません。別の端末へ移すには、書き出したファイルを読み込んでください。
progress_needs_script: 記録には JavaScript が必要です。
missed: 間違えたステップ
finished: 読み終えたページ
export: 書き出す
import: 読み込む
colophon: 式変形は Gyokan が一行ずつ検査しています。文章と、文中の数式は検査の対象外です。
script:
  copy_tex: LaTeX をコピー
  copy_link: リンクをコピー
  copied: コピーしました
  report: 誤りを報告
  conditions: 条件
  go_to: この式へ移動
  equation: 式 ({})
  nearest: 式 ({}) はまだありません。近くの式：
  no_results: 見つかりませんでした。
  results: "{} 件"
  failed: 読み込めませんでした。接続を確かめてください。
  choose: 空欄に入る式はどれでしょう。
  think: 空欄に入る式を考えてから、答えを見てください。
  hint: ヒント
  reveal: 答えを見る
  knew: できた
  missed: できなかった
  right: 正解です。
  wrong: この式には反例があります。
  at: "{} のとき、"
  sides: 上の行は {}、この式を入れた行は {} です。
  varies: 一定のはずの値は {} ですが、{} に変えると {} になります。
  undefined: 未定義
  "true": 真
  "false": 偽
  review: 復習する（{} 件）
  none: まだありません。
  count: "{} / {} ページ"
  imported: 記録を読み込み、今の記録に加えました。
  not_progress: このファイルは学習の記録ではありません。今の記録はそのままです。
