title: @title@
language: en
chapters:
  1: First steps
sections:
  1.1: A worked page
# LaTeX macros for every page of this book. Quote one that has arguments.
macros:
  \R: \mathbb{R}
