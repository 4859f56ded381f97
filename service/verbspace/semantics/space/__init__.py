"""Words, their vectors, and the search for the nearest."""
