"""Word classes, such as aspect."""
