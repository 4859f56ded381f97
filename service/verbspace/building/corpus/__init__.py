"""Sharded passes over a corpus."""
