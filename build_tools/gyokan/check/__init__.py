"""Records to claims to verdicts."""
