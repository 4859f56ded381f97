"""From format 1, which left its weights' meaning to the code that read them."""

import tomllib

import numpy as np

from verbspace.semantics.classes.context import shipped_context
from verbspace.shipped import SHIPPED
from verbspace.store.codec import Tree
from verbspace.store.format.classes import CONTEXT
from verbspace.store.migrations.features_from_1 import feature_tables

IMPLIED = tomllib.loads((SHIPPED / "format-1.toml").read_text("utf-8"))


def manifest(about: Tree) -> None:
    recipe = about.get("recipe", {})
    own_files = any(source.get("licence") == "not stated" for source in about.get("sources", ()))
    if "package" in recipe.get("vectors", {}) and recipe.get("inherit", True) and not own_files:
        about["default_recipe"] = "format 1"


def model(tree: Tree) -> None:
    vocabulary = tree["space"]["vocabulary"]
    code = vocabulary["language"] = vocabulary.pop("language_code")
    count = len(vocabulary["pos"])
    vocabulary |= {  # of unknown frequency, from the source, and never hidden
        "frequency": np.zeros(count, np.uint16),
        "origins": np.zeros(count, np.uint8),
        "parts": {},
        "ratings": np.zeros(count, np.uint8),
        "tolerances": np.ones(count, np.uint8),
        "corrections": {},
    }
    if table := tree["space"].get("table"):
        table["max_doubt"] = 0.0
    fingerprints = IMPLIED["clue_fingerprints"]
    for classifier in tree["classifiers"].values():
        classifier["uses_dictionary"] = classifier.pop("uses_facts")
        classifier["weights"]["clue_sets"] = {"form": fingerprints.get(code, fingerprints["und"])}
        # Its rules for context were code, and the shipped weights have taken their place.
        context = classifier["uses_dictionary"] and shipped_context(code, classifier["name"])
        classifier |= {"context": CONTEXT.write(context or None), "parts_of_speech": None}
        classifier["corrections"] = None
    for found in tree.get("discoveries", {}).values():
        found |= {"lemmas": None, "forms": None}
    for relation in tree["relations"].values():
        relation["min_score"] = 0.0
    if code != IMPLIED["parsed_language"]:
        tree["parser"] = None  # any language could be given the one parser that there was
    if tree["parser"]:
        tree["parser"]["word_vectors"] = None
    if tree["roles"]:
        role_tables(tree["roles"]["tables"])
        tree["roles"] |= {"listed": None, "participants": None}
        fit = tree["roles"]["fit"]
        fit |= dict.fromkeys(("role_axes", "agent_axis", "like_verbs"))
        fit["weights"] = {
            role: dict(zip(IMPLIED["fit_signals"], weights, strict=True))
            for role, weights in zip(IMPLIED["roles"], fit["weights"].tolist(), strict=True)
        }


def role_tables(tree: Tree) -> None:
    tree["language"] = IMPLIED["parsed_language"]
    tree["features"] = feature_tables(tree)
    tree |= dict.fromkeys(("kinds", "lenders", "frames", "sightings"))


STEP = {"manifest": manifest, "model": model, "role tables": role_tables}
