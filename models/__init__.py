"""Recipes, word lists and tables that ship with verbspace."""
