"""LaTeX or Markdown notes to a derivation file. `importing` runs the stages in order."""
