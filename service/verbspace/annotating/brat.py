"""A brat collection: for each document its text as .txt, and its spans as .ann."""

import codecs
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from verbspace.annotating.files import plain_path
from verbspace.annotating.workers import Annotated
from verbspace.building.progress import say
from verbspace.errors import BadFile
from verbspace.readers.brat_ledger import Ledger
from verbspace.readers.passages import Document
from verbspace.semantics.annotate.brat import fragments, type_name
from verbspace.semantics.space.search import Answer


class Brat:
    def __init__(self, folder: Path, root: Path, labels: Sequence[str], has_roles: bool) -> None:
        """Documents stand in `folder` as their files do under `root`."""
        self.folder, self.root, self.ledger = folder, root, Ledger()
        folder.mkdir(parents=True, exist_ok=True)
        configuration = folder / "annotation.conf"
        if not configuration.exists():
            configuration.write_text(_configuration(labels, has_roles), "utf-8")
        declared = configuration.read_text("utf-8", "replace").split()
        if missing := [name for name in map(type_name, labels) if name not in declared]:
            say(f"{configuration} is kept as it is. Declare in it: {', '.join(missing)}.")

    def write(self, document: Document, parts: Iterator[Annotated]) -> None:
        stem = self._stem(document)
        text_path, path = Path(f"{stem}.txt"), Path(f"{stem}.ann")
        try:
            self._check_free(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            with _drafted(path) as annotations, _text_file(text_path, document) as text:
                standoff = _Standoff(text.marks)
                for passage, annotation in parts:
                    text.add(passage.text.encode())
                    annotations.write("".join(standoff.lines(passage.text, annotation)).encode())
        except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
            raise BadFile(error.filename, "is in the way. Choose another --out.") from error
        self.ledger.record(path)

    def _check_free(self, path: Path) -> None:
        if path.exists() and self.ledger.holds_work(path):
            raise BadFile(path, "holds someone's annotations, and is kept. Choose another --out.")

    def _stem(self, document: Document) -> Path:
        file = next(p for p in map(Path, (document.path, *document.path.parents)) if p.exists())
        # An archive may name a member so as to lead out of the folder.
        member = ("__" if part == ".." else part for part in document.path.relative_to(file).parts)
        path = self.folder.joinpath(plain_path(file).relative_to(self.root), *member)
        if document.number is not None:
            return path.with_name(f"{path.name}-{document.number:06}")
        return path.with_name(path.name.removesuffix(".txt"))


class _Standoff:
    """Numbers a document's annotations, passage after passage."""

    def __init__(self, offset: int) -> None:
        self.offset, self._spans, self._relations = offset, count(1), count(1)

    def lines(self, text: str, annotation: Answer) -> Iterator[str]:
        spans, ids = annotation["spans"], {}
        for span in spans:
            if (identity := (span["start"], span["end"], span["label"])) not in ids:
                ids[identity] = f"T{next(self._spans)}"
                yield f"{ids[identity]}\t{type_name(span['label'])} {self._extent(text, span)}\n"
        for span in (span for span in spans if "verb" in span):
            if verb := ids.get((span["verb"]["start"], span["verb"]["end"], "verb")):
                ends = f"Arg1:{verb} Arg2:{ids[span['start'], span['end'], span['label']]}"
                yield f"R{next(self._relations)}\t{span['label']} {ends}\t\n"
        self.offset += len(text)

    def _extent(self, text: str, span: Answer) -> str:
        pieces = fragments(text, span["start"], span["end"])
        offsets = (f"{self.offset + p.start()} {self.offset + p.end()}" for p in pieces)
        return f"{';'.join(offsets)}\t{' '.join(piece.group() for piece in pieces)}"


def _configuration(labels: Sequence[str], has_roles: bool) -> str:
    roles = [label for label in labels if has_roles and label != "verb"]
    relations = [f"{role}\tArg1:verb, Arg2:{role}" for role in roles]
    relations.append("<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>")
    entities = map(type_name, labels)
    return "\n".join(
        ["[entities]", *entities, "[relations]", *relations, "[events]", "[attributes]\n"]
    )


@contextmanager
def _drafted(path: Path) -> Iterator[BinaryIO]:
    """It appears whole or not at all. Not synced: a collection has thousands of files."""
    draft = path.with_name(f".{secrets.token_hex(8)}")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class _Text(NamedTuple):
    add: Callable[[bytes], object]
    marks: int
    """brat counts a byte order mark as a character."""


@contextmanager
def _text_file(path: Path, document: Document) -> Iterator[_Text]:
    """One that is there, such as the input itself, is never written to, and must match."""
    if not path.exists():
        with _drafted(path) as file:
            yield _Text(file.write, 0)
        return
    differs = BadFile(
        path, f"exists, and is not the text of {document.path} in UTF-8. Choose another --out."
    )
    with path.open("rb") as existing:

        def check(expected: bytes) -> None:
            if existing.read(len(expected)) != expected:
                raise differs

        has_mark = existing.peek().startswith(codecs.BOM_UTF8)
        check(codecs.BOM_UTF8 * has_mark)
        yield _Text(check, has_mark)
        if existing.read(1):
            raise differs
