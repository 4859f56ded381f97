"""Excel and OpenDocument workbooks."""

import io
import logging
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineWorkbook

from verbspace.readers.files import Source
from verbspace.readers.text import NoText

log = logging.getLogger(__name__)


def first_sheet(source: Source) -> Iterator[tuple[int, list[str]]]:
    """Each row's number and cells, in the first sheet that has any."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.stream.read()))
        names = workbook.sheet_names
        sheets = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        sheet = next((sheet for sheet in sheets if sheet.height), None)
    except CalamineError as error:
        cause = f"is an Office file, but no workbook that we can open ({error}). Save it as CSV."
        raise NoText(source.path, cause) from error
    if sheet is None:
        raise NoText(source.path, "is an empty workbook. Check the path.")
    if len(names) > 1:
        log.info("%s: of its %d sheets, read only '%s'", source.path, len(names), sheet.name)
    for number, cells in enumerate(sheet.to_python(skip_empty_area=False), 1):
        yield number, list(map(_as_shown, cells))


def _as_shown(cell: object) -> str:
    """A workbook keeps the label 1 as 1.0."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
