"""Turns corpora, vectors and word lists into a release."""
