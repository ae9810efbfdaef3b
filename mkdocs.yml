site_name: 行間 PRML
site_description: 『パターン認識と機械学習』の式変形の行間と演習を、一行ずつ検査して埋める非公式の学習サイト

# The plugin brings the theme's settings, the Markdown extensions and a page for each derivation.
theme:
  name: material
plugins:
  - gyokan

nav:
  - index.md
  - reading.md
  - 執筆者向けの手引き:
      - manual/tutorial.md
      - manual/quickstart-ja.md
      - manual/format.md
      - manual/notation.md
      - manual/verdicts.md
      - manual/commands.md
      - manual/import.md
      - manual/fill.md
      - manual/site.md
      - manual/performance.md
      - manual/architecture.md
