"""Corpora: files, folders and archives of text, read as a stream of shards."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path, PurePath

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers import conllu
from verbspace.readers.documents import JSON, TABLES, TREEBANK, contents_of
from verbspace.readers.files import files_in, kind_of, sources
from verbspace.readers.shards import Document, Shard, shards
from verbspace.readers.text import NoText

log = logging.getLogger(__name__)

IN_FOLDERS = (
    *("", ".txt", ".text", ".html", ".htm", ".xhtml", ".wiki", ".xlsx", ".xls", ".ods"),
    *(".zip", ".tar", ".tgz", *JSON, *TABLES, *conllu.SUFFIXES),
)
"""Code, logs and annotations are text too, so only a name can say which files were meant."""
PAPERWORK = re.compile(r"(readme|licen[cs]e|copying)(\.\w+)?", re.IGNORECASE)
NAMED_FILES = 5


@dataclass
class Listing:
    used: dict[Path, list[PurePath]] = field(default_factory=lambda: defaultdict(list))
    """Each file on disk with what is read of it: itself, or some of its members."""
    formats: dict[str, list[PurePath]] = field(default_factory=lambda: defaultdict(list))
    ignored: list[Path] = field(default_factory=list)
    refusals: list[BadFile] = field(default_factory=list)


@dataclass
class Corpus:
    paths: Sequence[Path]
    language: Language

    @property
    def files(self) -> list[Path]:
        return list(self._listing.used)

    @property
    def ignored(self) -> list[Path]:
        """Files in the folders whose names are of no kind that we read."""
        return self._listing.ignored

    def shards(self) -> Iterator[Shard]:
        documents = (found for path in self.files for found in self._documents(path))
        for annotated, group in groupby(documents, itemgetter(0)):
            yield from shards(map(itemgetter(1), group), annotated)

    def documents(self, path: Path) -> Iterator[Iterable[str]]:
        """Of one of `files`: as CoNLL-U blocks if it `is_treebank`, and otherwise as paragraphs."""
        is_archive = self._listing.used.get(path, [path]) != [path]
        for annotated, document in self._documents(path):
            yield map(conllu.text_of, document) if annotated and is_archive else document

    def _documents(self, path: Path) -> Iterator[tuple[bool, Document]]:
        used = set(self._listing.used.get(path, [path]))
        for source in sources(path):
            if source.path in used:
                with contents_of(source, self.language) as contents:
                    for document in contents.documents:
                        yield contents.format == TREEBANK, replace(document, file=source.path.name)

    @cached_property
    def _listing(self) -> Listing:
        listing, seen = Listing(), set()
        for path in self.paths:
            if not path.exists():
                raise BadFile(path, "does not exist. Check the path.")
            refused, used = len(listing.refusals), len(listing.used)
            for file in files_in(path) if path.is_dir() else [path]:
                if not file.exists():
                    listing.refusals.append(BadFile(file, "is a link to nothing. Mend it."))
                elif file != path and not _is_meant(file):
                    listing.ignored.append(file)
                elif file.resolve() not in seen:
                    seen.add(file.resolve())
                    self._survey(file, listing)
            # A stray file is skipped, but not all that a path holds.
            if len(listing.used) == used and len(listing.refusals) > refused:
                raise listing.refusals[refused]
        _report(listing)
        return listing

    def _survey(self, file: Path, listing: Listing) -> None:
        """Reads the start of the file, or of each of its members."""
        formats: dict[PurePath, str] = {}
        for source in sources(file):
            try:
                with contents_of(source, self.language) as contents:
                    next(iter(next(contents.documents, ())), None)
            except NoText as refusal:
                listing.refusals.append(refusal)
                continue
            removed = f", without {' and '.join(sorted(contents.removed))}"
            formats[source.path] = contents.format + removed * bool(contents.removed)
        # An archive is often packed around one text with a name of its own, such as news.2020.en.
        meant = set(filter(_is_meant, formats)) or {p for p in formats if not _is_paperwork(p)}
        for path, name in formats.items():
            if path in meant or path == file:
                listing.used[file].append(path)
                listing.formats[name].append(path)
            else:
                listing.refusals.append(BadFile(path, "is not named as a text is, such as .txt."))


def _is_paperwork(path: PurePath) -> bool:
    return bool(PAPERWORK.fullmatch(path.name))


def _is_meant(path: PurePath) -> bool:
    return kind_of(path) in IN_FOLDERS and not _is_paperwork(path)


def _report(listing: Listing) -> None:
    for name, paths in listing.formats.items():
        more = f" and {len(paths) - NAMED_FILES:,} more" * (len(paths) > NAMED_FILES)
        log.info("%s%s: read as %s", ", ".join(map(str, paths[:NAMED_FILES])), more, name)
    for refusal in listing.refusals[:NAMED_FILES]:
        log.warning("skipped %s", refusal)
    if len(listing.refusals) > NAMED_FILES:
        log.warning("skipped %d more files", len(listing.refusals) - NAMED_FILES)


def is_treebank(path: Path) -> bool:
    with closing(sources(path)) as found:
        source = next(found, None)
        return source is not None and not source.is_member and conllu.is_conllu(source)
