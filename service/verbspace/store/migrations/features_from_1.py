"""Format 1 kept the features among the other role tables, with no counts and no typicality."""

from verbspace.store.codec import Tree


def feature_tables(tables: Tree) -> Tree:
    return {
        "constructions": tables.pop("constructions"),
        "glosses": tables.pop("glosses"),
        "methods": {
            name: {**ranked, "counts": None} for name, ranked in tables["features"].items()
        },
        **dict.fromkeys(("has_patient", "listed_counts", "typicality")),
    }
