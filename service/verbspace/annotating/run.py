"""Files in, annotated files out."""

from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Protocol

from verbspace.annotating.job import Job
from verbspace.annotating.workers import Annotated, annotated
from verbspace.building.progress import say, step
from verbspace.errors import BadFile
from verbspace.readers.files import COMPRESSIONS
from verbspace.readers.passages import Document, passages

PACKED = (*COMPRESSIONS.values(), ".zip", ".tgz", ".xlsx", ".ods")


class Writer(Protocol):
    def write(self, document: Document, parts: Iterator[Annotated]) -> None: ...


@dataclass
class Tally:
    documents: int = 0
    spans: int = 0
    failures: int = 0
    foreign: set[str] = field(default_factory=set)
    """The files that have some text in another language."""


def annotate_files(
    job: Job, files: list[Path], writer: Writer, scheduler: str | None, with_bar: bool
) -> Tally:
    """A file that fails is reported, and the rest go on."""
    tally = Tally()
    found = (passage for file in files for passage in passages(file, job.model.language))
    with (
        step("annotate", _kilobytes(files)) if with_bar else nullcontext(float) as advance,
        closing(annotated(job, found, scheduler)) as results,
    ):
        for document, parts in groupby(results, lambda part: part[0].document):
            try:
                writer.write(document, _counted(parts, tally, advance))
                tally.documents += 1
            except BadFile as error:
                say(f"Error: {error}")
                tally.failures += 1
    return tally


def _kilobytes(files: list[Path]) -> int | None:
    """None if their sizes do not tell how much text there is."""
    if any(file.suffix.lower() in PACKED for file in files):
        return None
    return sum(file.stat().st_size for file in files if file.is_file()) // 1000 or None


def _counted(
    parts: Iterator[Annotated], tally: Tally, advance: Callable[[float], object]
) -> Iterator[Annotated]:
    for passage, annotation in parts:
        if passage.failure is not None:
            raise passage.failure
        if "note" in annotation:
            tally.foreign.add(str(passage.document.path))
        tally.spans += len(annotation["spans"])
        yield passage, annotation
        advance(len((passage.block or passage.text).encode()) / 1000)
