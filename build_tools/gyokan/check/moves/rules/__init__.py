"""The rules by subject. Each takes one node and the `Setting`, and gives what it may become."""
