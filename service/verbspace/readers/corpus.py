"""Corpora: files or folders of plain text, JSON Lines and CoNLL-U, read as a stream of shards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from typing import TextIO

import orjson

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers import conllu
from verbspace.readers.shards import SHARD_CHARACTERS, Shard, paragraphs, shards
from verbspace.readers.text import kind_of, open_text

JSON_LINES = (".jsonl", ".ndjson", ".json")
TREEBANKS = (".conllu", ".conll")
IN_FOLDERS = (".txt", ".text", "", *JSON_LINES, *TREEBANKS)


@dataclass
class Corpus:
    paths: Sequence[Path]
    language: Language

    @cached_property
    def _listing(self) -> tuple[list[Path], list[Path]]:
        files: list[Path] = []
        ignored: list[Path] = []
        for path in self.paths:
            if not path.exists():
                raise BadFile(path, "does not exist. Check the path.")
            if not path.is_dir():
                files.append(path)
                continue
            for file in sorted(path.rglob("*")):
                hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
                if file.is_file() and not hidden:
                    (files if kind_of(file) in IN_FOLDERS else ignored).append(file)
        return list({file.resolve(): file for file in files}.values()), ignored

    @property
    def files(self) -> list[Path]:
        return self._listing[0]

    @property
    def ignored(self) -> list[Path]:
        """Files in the folders that are of no kind that we read."""
        return self._listing[1]

    def shards(self) -> Iterator[Shard]:
        for annotated, files in groupby(self.files, is_treebank):
            yield from shards(chain.from_iterable(map(self.documents, files)), annotated)

    def documents(self, path: Path) -> Iterator[Iterable[str]]:
        if is_treebank(path):
            yield from conllu.documents_of(conllu.read_blocks(path, self.language))
            return
        with open_text(path, self.language) as file:
            if kind_of(path) in JSON_LINES:
                yield from map(paragraphs, _texts(path, file))
            else:
                blocks = iter(lambda: file.read(SHARD_CHARACTERS) + file.readline(), "")
                yield chain.from_iterable(map(paragraphs, blocks))


def is_treebank(path: Path) -> bool:
    return kind_of(path) in TREEBANKS


def _texts(path: Path, file: TextIO) -> Iterator[str]:
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            record = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            cause = f"is not JSON ({error.msg}). Put one whole object on each line."
            raise BadFile(path, cause, number) from error
        fields = record.items() if isinstance(record, dict) else [("text", record)]
        text = next((value for key, value in fields if key.strip().lower() == "text"), None)
        if not isinstance(text, str):
            raise BadFile(path, 'has no "text" field with a string. Add or rename one.', number)
        yield text
