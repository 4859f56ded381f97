"""Semantic queries over word vectors, verb classes and thematic roles."""
