"""The grammar: tokens and a scope to surface trees. `parser` holds the table of rules."""
