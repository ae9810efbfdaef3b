"""Finds the lines between two lines of a chain, and writes them into the file."""
