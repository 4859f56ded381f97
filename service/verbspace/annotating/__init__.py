"""Annotates files in bulk, and writes what other tools read."""
