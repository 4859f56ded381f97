"""Remakes the tables in `models/`, one module a language."""
