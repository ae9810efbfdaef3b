"""YAML to frozen records that keep file, line and column."""
