"""Labels for running text."""
