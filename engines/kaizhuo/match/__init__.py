"""Hands folded into totals, dealers and places, for tables and scorebooks alike."""
