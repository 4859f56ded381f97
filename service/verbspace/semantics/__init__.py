"""The queries. Nothing here knows of HTTP or files."""
