"""From a parsed corpus and a language model to role tables."""
