"""Analogies, from one example pair or from a set."""
