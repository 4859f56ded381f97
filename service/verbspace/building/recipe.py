"""Reads a recipe, the TOML file that says what goes into a model, and adds its language's."""

import tomllib
from pathlib import Path
from typing import Any

from marshmallow import ValidationError

from verbspace.building.schema import as_list, map_paths
from verbspace.building.settings import RECIPE, Recipe
from verbspace.errors import BadFile, VerbspaceError
from verbspace.languages import CODES, language_of
from verbspace.readers.text import open_text
from verbspace.shipped import SHIPPED
from verbspace.validation import flat_errors

Written = dict[str, Any]
"""A recipe or one of its tables, before it is checked."""


ROLE_LISTS = "features", "participants"


def default_recipe(name: str) -> Written:
    if name not in CODES:
        raise VerbspaceError(
            f"'{name}' is not a default model ({', '.join(CODES)})."
            " To build your own, add --vectors, --corpus or --recipe."
        )
    return read_recipe(SHIPPED / f"{name}.toml")


def read_recipe(path: Path) -> Written:
    """Paths in a recipe are relative to its file."""
    with open_text(path, language_of("und")) as file:
        try:
            written = tomllib.loads(file.read())
        except tomllib.TOMLDecodeError as error:
            raise BadFile(path, f"is not valid TOML: {error}.") from error
    folder = path.parent.absolute()
    return dict(map_paths(RECIPE, written, lambda given: folder / given.expanduser()))


def load_recipe(written: Written, origin: object) -> Recipe:
    """A recipe gets all that its language has, unless it says otherwise."""
    if (code := written.get("language")) in CODES:
        written = _with_defaults(written, default_recipe(str(code)))
    try:
        recipe: Recipe = RECIPE.deserialize(written)
    except ValidationError as error:
        problems = (f"{name}: {message}" for name, message in flat_errors(error.messages).items())
        raise BadFile(origin, " ".join(problems)) from error
    recipe.written = map_paths(RECIPE, written, lambda path: path.name)
    return recipe


def is_default(recipe: Recipe) -> bool:
    code = recipe.language
    return code in CODES and recipe == load_recipe(default_recipe(code), code)


def _with_defaults(written: Written, default: Written) -> Written:
    merged = dict(written)
    if "vectors" not in written and "corpus" not in written:
        merged = {"vectors": default["vectors"], "filter": default["filter"]} | merged
    if "parser" in default and isinstance(own := written.get("parser", {}), dict):
        merged["parser"] = default["parser"] | own
    inherited = {} if written.get("inherit") is False else default
    if "roles" in inherited and isinstance(own := written.get("roles", {}), dict):
        merged["roles"] = (
            own if "corpus" in written else _extended(inherited["roles"], own, *ROLE_LISTS)
        )
    for part, lists in (("classifiers", "words"), ("relations", "pairs")):
        if isinstance(own := written.get(part, {}), dict):
            usual = inherited.get(part, {})
            extended = {name: _extended(usual.get(name, {}), own[name], lists) for name in own}
            merged[part] = usual | extended
    if isinstance(own := written.get("sources", []), list):
        unused = {part for part in ("vectors", "roles") if merged.get(part) != default.get(part)}
        merged["sources"] = own + [
            source
            for source in default["sources"]
            if source["for"] not in unused and source not in own
        ]
    return merged


def _extended(usual: Written, own: Any, *lists: str) -> Any:
    """A user's lists come before the language's. `dictionary = false` starts afresh."""
    if not isinstance(own, dict) or own.get("dictionary") is False:
        return own
    joined = {
        name: list(dict.fromkeys(map(str, as_list(own[name]) + as_list(usual[name]))))
        for name in lists
        if name in own and name in usual
    }
    return usual | own | joined
