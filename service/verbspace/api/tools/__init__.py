"""Thin translations between annotation tools and the annotate query."""
