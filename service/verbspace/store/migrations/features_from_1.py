"""Format 1 kept the features among the other role tables."""

from verbspace.store.codec import Tree


def feature_tables(tables: Tree) -> Tree:
    return {
        "constructions": tables.pop("constructions"),
        "glosses": tables.pop("glosses"),
        "methods": tables["features"],
    }
