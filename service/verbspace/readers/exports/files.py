"""Tells which tool's export each file is, and reads them all."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.brat_ledger import Ledger
from verbspace.readers.documents import JSON, JSON_START, START_BYTES, TABLES
from verbspace.readers.exports import brat, doccano, inception, label_studio
from verbspace.readers.exports.marks import MarkedText
from verbspace.readers.files import Source, files_in, kind_of, sources
from verbspace.readers.records import json_records
from verbspace.readers.text import NoText, decoded, open_text
from verbspace.readers.word_lists import labelled_rows
from verbspace.wording import some_of

log = logging.getLogger(__name__)

EXPORTS = (*JSON, ".xmi", ".ann", ".zip", ".tar", ".tgz")
LISTS = (*TABLES, ".txt", ".xlsx", ".xls", ".ods")
XMI_SIGN = b"http:///uima/cas.ecore"


class ListedWord(NamedTuple):
    origin: str
    word: str
    label: str


@dataclass
class Labelled:
    texts: list[MarkedText] = field(default_factory=list)
    words: list[ListedWord] = field(default_factory=list)


def read_exports(paths: Sequence[Path], language: Language, layer: str) -> Labelled:
    reader = _Reader(language, layer)
    for path in paths:
        if path.is_dir():
            reader.add_folder(path)
        elif path.suffix == ".txt" and path.with_suffix(".ann").is_file():
            reader.add(path.with_suffix(".ann"))
        elif path.suffix != ".conf":
            reader.add(path)
    for what, files in reader.files.items():
        log.info("%s: %s", some_of(list(dict.fromkeys(files))), what)
    return reader.found


class _Reader:
    def __init__(self, language: Language, layer: str) -> None:
        self.language, self.layer = language, layer
        self.found, self.ledger = Labelled(), Ledger()
        self.files: dict[str, list[PurePath]] = defaultdict(list)
        """By what was made of them."""
        self._seen: set[Path] = set()

    def add_folder(self, folder: Path) -> None:
        """Beside a tool's export, a .txt or a table is more likely its input than a word list."""
        files = list(files_in(folder))
        exports = [file for file in files if kind_of(file) in EXPORTS]
        lists = [file for file in files if kind_of(file) in LISTS]
        if not exports and not lists:
            raise BadFile(folder, "holds no export and no word list. Check the path.")
        for file in exports or lists:
            self.add(file, is_named=False)
        if exports and (tables := [file for file in lists if kind_of(file) != ".txt"]):
            self.files["not read. Name a word list to have it read beside exports"] += tables

    def add(self, path: Path, is_named: bool = True) -> None:
        if path.resolve() in self._seen:
            return
        self._seen.add(path.resolve())
        if path.suffix == ".ann" and path.is_file():
            self._add_standoff(path)
            return
        members: dict[PurePath, str] = {}
        is_export = False
        for source in sources(path):
            if source.is_member and kind_of(source.path) in (".ann", ".txt"):
                with decoded(source, self.language, newline="") as file:
                    members[source.path] = file.read()
                continue
            try:
                is_export |= self._add_export(source)
            except NoText:
                if is_named and not source.is_member:
                    raise
                self.files["no tool's export, so not read"].append(source.path)
                is_export = True
        for member in (member for member in members if member.suffix == ".ann"):
            self._add_brat(member, members[member], members.get(member.with_suffix(".txt")))
            is_export = True
        if not is_export:
            self.found.words += [
                ListedWord(f"{path}, line {line}", *cells)
                for line, cells in labelled_rows(path, self.language, self.layer)
            ]

    def _add_standoff(self, path: Path) -> None:
        if not self.ledger.holds_work(path):
            self.files["empty, or as `verbspace annotate` left it"].append(path)
            return
        text = None
        if path.with_suffix(".txt").exists():
            with open_text(path.with_suffix(".txt"), self.language, newline="") as file:
                text = file.read()
        with open_text(path, self.language) as file:
            self._add_brat(path, file.read(), text)

    def _add_brat(self, path: PurePath, annotations: str, text: str | None) -> None:
        if text is None:
            raise BadFile(path, f"has no {path.stem}.txt beside it. Put its text there.")
        self._keep("brat", path, [brat.marked_text(path, annotations, text)])

    def _add_export(self, source: Source) -> bool:
        """Whether it is in XMI or JSON."""
        start = source.head[:START_BYTES].replace(b"\0", b"")  # so that UTF-16 shows too
        kind = kind_of(source.path)
        try:
            if source.path.stem == inception.BEFORE_ANNOTATION:
                self.files["as imported, so not read"].append(source.path)
            elif kind == ".xmi" or XMI_SIGN in start:
                self._keep(
                    "INCEpTION", source.path, inception.marked_texts(source.path, source.stream)
                )
            elif kind in JSON or JSON_START.match(start.decode("ascii", "ignore").lstrip()):
                self._add_json(source)
            else:
                return False
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            cause = f"has a span that is not as its tool writes them ({error!r}). Export it again."
            raise BadFile(source.path, cause) from error
        return True

    def _add_json(self, source: Source) -> None:
        with decoded(source, self.language) as file:
            for position, (line, record) in enumerate(json_records(source.path, file)):
                fields = record if isinstance(record, dict) else {}
                origin = f"{source.path}, id {fields.get('id', position + 1)}"
                if label_studio.is_task(fields):
                    self._keep(
                        "Label Studio", source.path, label_studio.marked_texts(origin, fields)
                    )
                elif doccano.is_example(fields):
                    self._keep("doccano", source.path, doccano.marked_texts(origin, fields))
                else:
                    raise (BadFile if position else NoText)(
                        source.path,
                        "is neither a Label Studio task nor a doccano example with spans."
                        " Export JSON from the one, or JSONL from the other.",
                        line,
                    )

    def _keep(self, tool: str, path: PurePath, texts: Iterable[MarkedText]) -> None:
        self.found.texts += texts
        self.files[f"read as {tool}'s"].append(path)
