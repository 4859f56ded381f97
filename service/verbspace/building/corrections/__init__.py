"""Learns from what annotators have corrected."""
