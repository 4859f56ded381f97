"""Predicts every dictionary verb's partner in aspect or transitivity."""
