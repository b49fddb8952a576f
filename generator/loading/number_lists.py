"""A teacher's list of numbers: a CSV file, an xlsx workbook or pasted text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from generator.loading import limits
from generator.loading.delimited import is_number_like, read_grid
from generator.loading.files import check_size, decode, one_of
from generator.loading.report import Report
from generator.model.language import Language
from generator.model.problems import InputError, Location, Problem, Refusal, quoted
from generator.parsing.numerals import read_numeral, within_range
from generator.parsing.words import read_words

Rows = Mapping[int, Sequence[object]]

_HEADING = re.compile(
    r"numbers?|numerals?|values?|n[uú]meros?|valor(es)?|nombres?|valeurs?|zahl(en)?|werte?"
    r"|getal(len)?|waarden?",
    re.I,
)
_TITLE_ROWS = 100
_ONE_COLUMN = "Put one number on each line, or head the right column 'Number'."


@dataclass(frozen=True)
class ListedNumber:
    value: Decimal
    location: Location


def read_value(typed: object, language: Language) -> Decimal:
    """Text is read as the language writes numbers; a Decimal is a number already."""
    if isinstance(typed, Decimal):
        if not typed.is_finite() or typed < 0 or (typed and abs(typed.adjusted()) > 30):
            fix = "Use a number from 0 up, with at most twelve digits and three decimals."
            raise Refusal(f"{quoted(typed)} cannot be on a card.", fix)
        return within_range(typed.copy_abs(), str(typed))
    if not isinstance(typed, str):
        fix = "Format the column as numbers or as text, and type this one again."
        raise Refusal(f"The spreadsheet holds the date or time {typed} here, not a number.", fix)
    if len(typed) > limits.VALUE_LENGTH:
        raise Refusal(f"{quoted(typed)} is too long to be a number.", _ONE_COLUMN)
    if "\n" in typed:
        fix = "Give each number its own line. In a deck, start each with '- ', and line them up."
        raise Refusal(f"{quoted(typed)} runs over more than one line.", fix)
    if re.fullmatch(r"[0-9.,]+[eE][-+]?[0-9]+", typed.strip()):
        cause = f"{quoted(typed)} is in scientific notation, in which a spreadsheet drops digits."
        raise Refusal(cause, "Write it in full, or format its column as numbers and save again.")
    return read_numeral(typed, language)


def read_number_list(data: bytes, filename: str, language: Language) -> list[ListedNumber]:
    """Title rows, headings, empty rows and other columns are passed over. Nothing else is."""
    report = Report()
    numbers = []
    with report.at(Location(filename, None, "numbers")):
        check_size(len(data), filename, limits.LIST_BYTES)
        cells = _number_cells(data, filename, language)
        if not cells:
            raise Refusal("There are no numbers in this list.", "Put one number on each line.")
        if len(cells) > limits.BOOKS:
            cause = f"This list has {len(cells):,} numbers, and the limit is {limits.BOOKS}."
            raise Refusal(cause, f"Keep at most {limits.BOOKS}.")
        for index, (line, cell) in enumerate(cells):
            location = Location(filename, line, f"numbers.{index}")
            with report.at(location):
                numbers.append(ListedNumber(read_value(cell, language), location))
    report.raise_if_any()
    return numbers


def _number_cells(data: bytes, filename: str, language: Language) -> list[tuple[int, object]]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "This workbook is in the old xls format, or has a password."
        raise Refusal(cause, "Save it as xlsx or CSV, without a password.")
    if not data.startswith(b"PK"):
        text = decode(data)
        lines = text.split("\n")
        if len(lines) > limits.LIST_LINES or max(map(len, lines)) > limits.LIST_LINE_LENGTH:
            raise Refusal("This list has too many lines, or a very long one.", _ONE_COLUMN)
        if sum(map(text.count, ",;|\t")) > limits.SHEET_CELLS:
            raise Refusal(f"This list has over {limits.SHEET_CELLS:,} cells.", _ONE_COLUMN)
        grid = read_grid(text)
        return _pick(grid.rows, filename, language, grid.running)
    from generator.loading.workbooks import read_sheets

    sheets = {
        name: dict(enumerate(rows, 1))
        for name, rows in read_sheets(data).items()
        if any(_is_number(cell) for row in rows for cell in row)
    }
    if len(sheets) > 1:
        cause = f"The numbers could be those on the sheet {one_of(map(quoted, sheets))}."
        raise Refusal(cause, "Hide or delete the other sheets, or save the right one as CSV.")
    return _pick(next(iter(sheets.values()), {}), filename, language, running=False)


def _is_number(cell: object) -> bool:
    return is_number_like(cell) if isinstance(cell, str) else True


def _is_heading(cell: object) -> bool:
    return isinstance(cell, str) and _HEADING.fullmatch(cell.strip(" :")) is not None


def _is_filled(cell: object) -> bool:
    return bool(cell.strip()) if isinstance(cell, str) else True


def _pick(rows: Rows, file: str, language: Language, running: bool) -> list[tuple[int, object]]:
    """The cells that should be numbers, with their lines."""
    filled = {
        line: {column: cell for column, cell in enumerate(row) if _is_filled(cell)}
        for line, row in rows.items()
        if any(map(_is_filled, row))
    }
    headings, body = _split_heading(filled, language)
    columns = sorted({at for row in body.values() for at, cell in row.items() if _is_number(cell)})
    named = [at for at in columns if _is_heading(headings.get(at))]
    counted = len(columns) > 1 and _counts_rows([row.get(columns[0]) for row in body.values()])
    running = running and len(columns) > 1 and len(headings) < 2 and not counted
    if not named and (len(body) == 1 or running):
        cells = [(line, cell) for line, row in body.items() for cell in row.values()]
        return cells if _is_number(cells[0][1]) else cells[1:] or cells  # `Week 3: | 305 | 350`
    if len(headings) > 1:
        _check_widths(body, max(headings), file)
    candidates = named or columns
    if counted and len(candidates) > 1 and candidates[0] == columns[0]:
        candidates = candidates[1:]
    columns = candidates
    if len(columns) > 1:
        where = Location(file, next(iter(body)), "numbers")
        cause = f"The numbers could be those in column {one_of(str(at + 1) for at in columns[:9])}."
        raise InputError([Problem(where, cause, _ONE_COLUMN)])
    column = columns[0] if columns else 0
    return [(line, row[column]) for line, row in body.items() if column in row]


def _split_heading(
    rows: dict[int, dict[int, object]], language: Language
) -> tuple[dict[int, object], dict[int, dict[int, object]]]:
    """The last row above the numbers, and the rows from there on."""
    lines = list(rows)
    numbered = (
        at
        for at, row in enumerate(rows.values())
        if any(map(_is_number, row.values())) or (at < _TITLE_ROWS and _is_in_words(row, language))
    )
    start = next(numbered, None)
    if start is None:
        return {}, {}
    # A heading shows where the list starts: its first entry may be mistyped beyond recognition,
    # and a title above it, such as `Week | 3`, may hold a number.
    for index, line in enumerate(lines[: start + 5]):
        cells = list(rows[line].values())
        if _is_number(cells[0]):
            break
        if any(map(_is_heading, cells)) and not any(map(_is_number, cells)):
            start = index + 1
    return rows[lines[start - 1]] if start else {}, {line: rows[line] for line in lines[start:]}


def _is_in_words(row: dict[int, object], language: Language) -> bool:
    try:
        read_words(str(next(iter(row.values())))[: limits.VALUE_LENGTH], language)
    except Refusal:
        return False
    return len(row) == 1


def _check_widths(body: dict[int, dict[int, object]], last: int, file: str) -> None:
    """An unquoted `4,052` in a table falls into two cells, of which the first would pass as 4."""
    for line, row in body.items():
        pairs = (f"{row[at]},{row.get(at + 1)}" for at in row if isinstance(row[at], str))
        split = next((pair for pair in pairs if re.fullmatch(r"\d{1,3},\d{3}", pair)), None)
        if split and (max(row) > last or ",0" in split):
            cause = f"The comma in {split} may be part of a number, or may part two columns."
            fix = f'Put quotes around the number ("{split}"), or leave its comma out.'
            raise InputError([Problem(Location(file, line, "numbers"), cause, fix)])


def _counts_rows(cells: list[object]) -> bool:
    """Whether a column only numbers the rows: 1, 2, 3."""
    texts = [str(cell).rstrip(".)") for cell in cells]
    return any(texts == [str(n + first) for n in range(len(cells))] for first in (0, 1))
