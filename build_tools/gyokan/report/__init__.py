"""Diagnostics and verdicts, rendered for a terminal, a script or a pull request."""
