"""Checked derivations: YAML in, every step verified, a study site out."""
