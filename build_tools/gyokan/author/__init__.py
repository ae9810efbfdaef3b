"""Tools that write YAML."""
