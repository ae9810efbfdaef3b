"""Points that meet the conditions."""
