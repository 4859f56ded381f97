"""A recipe: the TOML file that says what goes into a model."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from verbspace.building.sources import Package
from verbspace.errors import BadFile, VerbspaceError
from verbspace.languages import CODES, language_of
from verbspace.readers.text import open_text
from verbspace.shipped import SHIPPED
from verbspace.store.home import NAME
from verbspace.validation import flat_errors

DEFAULT_MODELS = tuple(CODES)


@dataclass(frozen=True)
class VectorSettings:
    path: Path | None = None
    package: Package | None = None
    clean: bool = False
    max_words: int | None = None


@dataclass(frozen=True)
class CountSettings:
    paths: list[Path]
    window: int = 3
    dimensions: int = 300
    min_count: int = 5
    max_words: int = 200_000
    lemmas: bool = False
    weighting: str = "ppmi"
    smoothing: float = 0.75
    exponent: float = 0.5


@dataclass(frozen=True)
class ClassifierSettings:
    words: Path | None = None
    dictionary: bool = False


@dataclass(frozen=True)
class RelationSettings:
    pairs: Path | None = None
    inverse: str | None = None
    classifier: str | None = None


@dataclass(frozen=True)
class RoleSettings:
    """The defaults for fillers, preferences and window are Lebani and Lenci's."""

    enabled: bool = True
    tables: Path | None = None
    language_model: str | None = None
    fillers: int = 50
    preferences: int = 100
    window: int = 2
    verbs: int = 4000
    min_uses: int = 5


@dataclass(frozen=True)
class Recipe:
    language: str
    written: dict[str, Any]
    """As TOML would have it, for the manifest."""
    vectors: VectorSettings | None = None
    corpus: CountSettings | None = None
    classifiers: dict[str, ClassifierSettings] = field(default_factory=dict)
    relations: dict[str, RelationSettings] = field(default_factory=dict)
    roles: RoleSettings | None = None
    sources: list[dict[str, str]] = field(default_factory=list)
    inherit: bool = True
    seed: int = 0


def _whole(least: int, most: int | None = None) -> fields.Integer:
    return fields.Integer(strict=True, validate=validate.Range(least, most))


def _name() -> fields.String:
    message = "Use Latin letters, digits, '-' and '_': it becomes part of a URL."
    return fields.String(validate=validate.Regexp(NAME, error=message))


def _section(kind: type, **declared: Any) -> fields.Nested:
    class Section(Schema.from_dict(declared)):  # type: ignore[misc]
        @post_load
        def make(self, data: dict[str, Any], **_: Any) -> Any:
            return kind(**data)

    return fields.Nested(Section)


class PathField(fields.String):
    def _deserialize(self, *arguments: Any, **options: Any) -> Any:
        return Path(super()._deserialize(*arguments, **options))


class RecipeSchema(Schema):
    language = fields.String(
        required=True,
        validate=validate.Regexp(
            r"[a-z]{2,3}\Z", error="Use a language code such as en, ru or de."
        ),
    )
    inherit = fields.Boolean()
    seed = _whole(0, 2**31)
    vectors = _section(
        VectorSettings,
        path=PathField(),
        package=_section(
            Package,
            name=fields.String(required=True, validate=validate.Regexp(r"\w[\w.-]*\Z")),
            version=fields.String(required=True, validate=validate.Regexp(r"\w[\w.]*\Z")),
            sha256=fields.String(required=True, validate=validate.Regexp(r"[0-9a-f]{64}\Z")),
            channel=fields.String(),
        ),
        clean=fields.Boolean(),
        max_words=_whole(1),
    )
    corpus = _section(
        CountSettings,
        paths=fields.List(PathField(), required=True, validate=validate.Length(min=1)),
        window=_whole(1, 20),
        dimensions=_whole(2, 2000),
        min_count=_whole(1),
        max_words=_whole(3),
        lemmas=fields.Boolean(),
        weighting=fields.String(validate=validate.OneOf(["ppmi", "pmi"])),
        smoothing=fields.Float(validate=validate.Range(0, 1, min_inclusive=False)),
        exponent=fields.Float(validate=validate.Range(0, 1)),
    )
    classifiers = fields.Dict(
        _name(), _section(ClassifierSettings, words=PathField(), dictionary=fields.Boolean())
    )
    relations = fields.Dict(
        _name(), _section(RelationSettings, pairs=PathField(), inverse=_name(), classifier=_name())
    )
    roles = _section(
        RoleSettings,
        enabled=fields.Boolean(),
        tables=PathField(),
        language_model=fields.String(),
        fillers=_whole(1),
        preferences=_whole(1),
        window=_whole(0, 20),
        verbs=_whole(1),
        min_uses=_whole(1),
    )
    sources = fields.List(fields.Dict(fields.String(), fields.String()))

    @validates_schema
    def check_parts_agree(self, data: dict[str, Any], **_: Any) -> None:
        vectors, facts = data.get("vectors"), language_of(data["language"]).facts
        if vectors is None and "corpus" not in data:
            raise ValidationError("Give [vectors] or a [corpus] to make them from.", "vectors")
        if vectors and (vectors.path is None) == (vectors.package is None):
            raise ValidationError("Give either `path` or `package`.", "vectors")
        if "roles" in data and data["roles"].enabled and data["language"] != "en":
            raise ValidationError("Role tables exist only for English.", "roles")
        for name, classifier in data.get("classifiers", {}).items():
            if name == "roles":
                raise ValidationError(
                    "'roles' is the name of a layer. Choose another.", "classifiers"
                )
            if classifier.words is None and not (classifier.dictionary and name in facts):
                raise ValidationError(f"'{name}' needs `words`, a word list.", "classifiers")
        for name, relation in data.get("relations", {}).items():
            if relation.classifier is None and relation.pairs is None:
                raise ValidationError(f"'{name}' needs `pairs`, a list of word pairs.", "relations")
            if relation.classifier not in (None, *facts) or (
                relation.classifier and not relation.inverse
            ):
                raise ValidationError(
                    f"'{name}' needs a dictionary's class and `inverse`.", "relations"
                )


def default_recipe(name: str) -> dict[str, Any]:
    if name not in DEFAULT_MODELS:
        raise VerbspaceError(
            f"'{name}' is not a default model ({', '.join(DEFAULT_MODELS)})."
            " To build your own, add --vectors, --corpus or --recipe."
        )
    return read_recipe(SHIPPED / f"{name}.toml")


def read_recipe(path: Path) -> dict[str, Any]:
    """Paths in a recipe are relative to its file."""
    with open_text(path, language_of("und")) as file:
        try:
            written = tomllib.loads(file.read())
        except tomllib.TOMLDecodeError as error:
            raise BadFile(path, f"is not valid TOML: {error}.") from error
    resolved: dict[str, Any] = _resolved(written, path.parent.absolute())
    return resolved


def _resolved(value: Any, folder: Path, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _resolved(item, folder, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, folder, key) for item in value]
    if isinstance(value, str) and key in ("path", "paths", "words", "pairs", "tables"):
        return str(folder / Path(value).expanduser())
    return value


def load_recipe(written: dict[str, Any], origin: object) -> Recipe:
    """A recipe gets all that its language has, unless it says otherwise."""
    code = written.get("language")
    if isinstance(code, str) and code in DEFAULT_MODELS:
        written = _with_defaults(written, default_recipe(code))
    try:
        return Recipe(written=written, **RecipeSchema().load(written))
    except ValidationError as error:
        problems = (f"{name}: {message}" for name, message in flat_errors(error.messages).items())
        raise BadFile(origin, " ".join(problems)) from error


def _with_defaults(written: dict[str, Any], default: dict[str, Any]) -> dict[str, Any]:
    merged = dict(written)
    if "vectors" not in written and "corpus" not in written:
        merged["vectors"] = default["vectors"]
    if written.get("inherit") is False:
        default = {"vectors": default["vectors"], "sources": default["sources"]}
    if "roles" in default and isinstance(own := written.get("roles", {}), dict):
        merged["roles"] = own if "corpus" in written else default["roles"] | own
    for part in ("classifiers", "relations"):
        if isinstance(own := written.get(part, {}), dict):
            merged[part] = default.get(part, {}) | own
    unused = [] if merged.get("vectors") == default["vectors"] else ["vectors"]
    if "roles" in default and merged["roles"] != default["roles"]:
        unused.append("roles")
    if isinstance(own := written.get("sources", []), list):
        inherited = [s for s in default["sources"] if s["for"] not in unused and s not in own]
        merged["sources"] = own + inherited
    return merged
