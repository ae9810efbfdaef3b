"""The value of a core tree at a point."""
