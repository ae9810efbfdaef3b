"""Checked records to pages."""
