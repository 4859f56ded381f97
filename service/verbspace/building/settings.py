"""Every setting of a recipe, with what it may be and its default."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from marshmallow import ValidationError, fields, validate

from verbspace.building.filtering import filter_lists
from verbspace.building.schema import PathField, PathsField, integer, matching, section
from verbspace.languages import language_of
from verbspace.store.home import NAME

IN_URL = matching(NAME, "Use Latin letters, digits, '-' and '_': it becomes part of a URL.")

Flag = Annotated[bool, fields.Boolean()]
Count = Annotated[int, integer(1)]
Paths = Annotated[list[Path], PathsField()]


@dataclass(frozen=True)
class Package:
    """A conda package that holds a spaCy pipeline."""

    name: Annotated[str, matching(r"\w[\w.-]*\Z")]
    version: Annotated[str, matching(r"\w[\w.]*\Z")]
    sha256: Annotated[str, matching(r"[0-9a-f]{64}\Z")]
    channel: Annotated[str, fields.String()] = "conda-forge"

    @property
    def key(self) -> str:
        return f"{self.name}-{self.version}-{self.sha256[:12]}"


@dataclass(frozen=True)
class VectorSettings:
    path: Annotated[Path | None, PathField()] = None
    package: Annotated[Package | None, section(Package)] = None
    clean: Flag = False
    max_words: Annotated[int | None, integer(1)] = None
    supplement: Annotated[Path | None, PathField()] = None
    glossary: Annotated[Path | None, PathField()] = None

    def __post_init__(self) -> None:
        if (self.path is None) == (self.package is None):
            raise ValidationError("Give either `path` or `package`.")


@dataclass(frozen=True)
class CountSettings:
    paths: Paths
    window: Annotated[int, integer(1, 20)] = 3
    dimensions: Annotated[int, integer(2, 2000)] = 300
    min_count: Count = 5
    max_words: Annotated[int, integer(3)] = 200_000
    lemmas: Flag = False
    weighting: Annotated[str, fields.String(validate=validate.OneOf(["ppmi", "pmi"]))] = "ppmi"
    smoothing: Annotated[
        float, fields.Float(validate=validate.Range(0, 1, min_inclusive=False))
    ] = 0.75
    exponent: Annotated[float, fields.Float(validate=validate.Range(0, 1))] = 0.5


@dataclass(frozen=True)
class ClassifierSettings:
    words: Paths = field(default_factory=list)
    """Where lists disagree, the first wins."""
    dictionary: Flag = False


@dataclass(frozen=True)
class RelationSettings:
    pairs: Paths = field(default_factory=list)
    inverse: Annotated[str | None, IN_URL] = None
    classifier: Annotated[str | None, IN_URL] = None
    min_score: Annotated[float, fields.Float(validate=validate.Range(0, 1))] = 0.0


@dataclass(frozen=True)
class RoleSettings:
    """The defaults for fillers, preferences and window are Lebani and Lenci's."""

    enabled: Flag = True
    tables: Annotated[Path | None, PathField()] = None
    features: Paths = field(default_factory=list)
    participants: Paths = field(default_factory=list)
    examples: Flag = False
    """Whether to keep sentences of the corpus, which anyone who can query the model can read."""
    language_model: Annotated[str | None, fields.String()] = None
    fillers: Count = 50
    preferences: Count = 100
    window: Annotated[int, integer(0, 20)] = 2
    verbs: Count = 4000
    min_uses: Count = 5


@dataclass
class Recipe:
    language: Annotated[str, matching(r"[a-z]{2,3}\Z", "Use a language code such as en, ru or de.")]
    vectors: Annotated[VectorSettings | None, section(VectorSettings)] = None
    corpus: Annotated[CountSettings | None, section(CountSettings)] = None
    classifiers: Annotated[
        dict[str, ClassifierSettings], fields.Dict(IN_URL, section(ClassifierSettings))
    ] = field(default_factory=dict)
    relations: Annotated[
        dict[str, RelationSettings], fields.Dict(IN_URL, section(RelationSettings))
    ] = field(default_factory=dict)
    roles: Annotated[RoleSettings | None, section(RoleSettings)] = None
    parser: Annotated[Package | None, section(Package)] = None
    sources: Annotated[
        list[dict[str, str]], fields.List(fields.Dict(fields.String(), fields.String()))
    ] = field(default_factory=list)
    filter: Flag = False
    inherit: Flag = True
    seed: Annotated[int, integer(0, 2**31)] = 0
    written: dict[str, Any] = field(default_factory=dict)
    """No setting: the recipe as TOML would have it, with file names for paths."""

    def __post_init__(self) -> None:
        language = language_of(self.language)
        classes = language.dictionary_classes
        if self.vectors is None and self.corpus is None:
            raise ValidationError("Give [vectors] or a [corpus] to make them from.", "vectors")
        if language.grammar is None and (self.parser or (self.roles and self.roles.enabled)):
            raise ValidationError(f"The language '{self.language}' has no role tables.", "roles")
        if self.roles and self.roles.examples and (self.corpus is None or self.roles.tables):
            raise ValidationError("Examples are taken from a corpus, so give one.", "roles")
        if self.filter and not filter_lists(self.language):
            raise ValidationError(f"The language '{self.language}' has no lists for it.", "filter")
        if "roles" in self.classifiers:
            raise ValidationError("'roles' is the name of a layer. Choose another.", "classifiers")
        for name, classifier in self.classifiers.items():
            if not classifier.words and not (classifier.dictionary and name in classes):
                raise ValidationError(f"'{name}' needs `words`, a word list.", "classifiers")
        for name, relation in self.relations.items():
            if relation.classifier is None and not relation.pairs:
                raise ValidationError(f"'{name}' needs `pairs`, a list of word pairs.", "relations")
            if relation.classifier and not (relation.classifier in classes and relation.inverse):
                raise ValidationError(
                    f"'{name}' needs a dictionary's class and `inverse`.", "relations"
                )


RECIPE = section(Recipe)
