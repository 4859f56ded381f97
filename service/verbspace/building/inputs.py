"""The small files that a recipe names, read and checked first so that a mistake costs no time."""

import re
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from verbspace.building.classifiers import check_labels
from verbspace.building.corpus.count_model import check_corpus
from verbspace.building.relations import NO_PARTNER
from verbspace.building.roles.lists import RoleLists
from verbspace.building.settings import ClassifierSettings, Recipe, RelationSettings
from verbspace.checksums import checksum, fingerprint
from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.languages.base import OTHER
from verbspace.readers.corpus import Corpus
from verbspace.readers.word_lists import read_labels, read_pairs
from verbspace.shipped import SHIPPED


class Inputs:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.language = recipe, language_of(recipe.language)
        self.labels = {name: self._labels(name, of) for name, of in recipe.classifiers.items()}
        self.pairs = {name: self._pairs(name, of) for name, of in recipe.relations.items()}
        self.role_lists = self._role_lists()
        self.corpus = Corpus(recipe.corpus.paths, self.language) if recipe.corpus else None
        if self.corpus is not None:
            check_corpus(self.corpus)

    def _labels(self, name: str, settings: ClassifierSettings) -> dict[str, str]:
        usual = self.language.dictionary_classes.get(name) if settings.dictionary else None
        labels: dict[str, str] = {}
        for path in settings.words:
            listed = read_labels(path, self.language, name)
            if usual and not {*listed.values()} & {*usual, OTHER}:
                raise BadFile(
                    path,
                    f"has none of the dictionary's labels for '{name}' ({', '.join(usual)})."
                    " Use those, or set `dictionary = false` to keep yours.",
                )
            labels |= {word: label for word, label in listed.items() if word not in labels}
        if not usual:
            check_labels(settings.words[0], labels)
        return labels

    def _pairs(self, name: str, settings: RelationSettings) -> list[tuple[str, str]]:
        """A word takes its partners from the first list that has it."""
        pairs: list[tuple[str, str]] = []
        for path in settings.pairs:
            settled = {word for word, _ in pairs} - {NO_PARTNER}
            listed = read_pairs(path, self.language, settings.inverse or "", name)
            pairs += [pair for pair in listed if pair[0] not in settled]
        return pairs

    def _role_lists(self) -> RoleLists:
        recipe = self.recipe
        if recipe.roles is None or not recipe.roles.enabled:
            return RoleLists()
        of_aspect = (name for name, of in recipe.relations.items() if of.classifier == "aspect")
        pairs = [pair for name in of_aspect for pair in self.pairs[name] if NO_PARTNER not in pair]
        return RoleLists.read(recipe.roles, self.language, pairs)

    @cached_property
    def corpus_fingerprint(self) -> str:
        """A file's name says how it is read."""
        files = self.corpus.files if self.corpus else []
        return fingerprint([(file.name, file) for file in files])

    def files(self) -> list[tuple[str, Path]]:
        """Each file that the recipe names, other than the corpus, with what it is for."""
        recipe = self.recipe
        return [
            *([("vectors", recipe.vectors.path)] if recipe.vectors and recipe.vectors.path else []),
            *((name, path) for name, of in recipe.classifiers.items() for path in of.words),
            *((name, path) for name, of in recipe.relations.items() for path in of.pairs),
            *(("roles", path) for path in self.role_lists.paths),
        ]

    def sources(self) -> list[dict[str, str]]:
        """The recipe's credits, with checksums, and the user's own files."""
        recipe = self.recipe
        packages = {"parser": recipe.parser, "vectors": recipe.vectors and recipe.vectors.package}
        sources = []
        for source in recipe.sources:
            package = packages.get(source.get("for", ""))
            sources.append(source | {"sha256": package.sha256} if package else source)
        for use, path in self.files():
            if path.is_file():
                licence = _licence(path)
                sources.append(
                    {"name": path.name, "for": use, "licence": licence, "sha256": checksum(path)}
                )
        if self.corpus is not None:
            digests = "".join(map(checksum, self.corpus.files)).encode()
            name = f"a corpus of {len(self.corpus.files)} files"
            digest = sha256(digests).hexdigest()
            sources.append(
                {"name": name, "for": "corpus", "licence": "not stated", "sha256": digest}
            )
        return sources


def _licence(path: Path) -> str:
    """A shipped list is ours unless its first line names another's licence."""
    if not path.is_relative_to(SHIPPED):
        return "not stated"
    named = re.search(r"CC BY[-A-Z]* \d\.\d", path.read_text("utf-8").partition("\n")[0])
    return named[0] if named else "MIT"
