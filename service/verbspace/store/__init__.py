"""The release format on disk."""
