"""The cells of CSV or pasted text, where a comma may part two cells or group one number."""

import csv
import re
from itertools import takewhile
from typing import NamedTuple

from generator.loading.yaml_repair import without_curly_quotes
from generator.model.problems import Refusal

_NUMBER_LIKE = re.compile(r"""[\s"'“„«=(+\-−–$€£.,]*\d[\W\d_]*(?:[^\W\d_][\W\d_]*)?""")
_QUOTED = re.compile(r'"[^"]*"')
# Unlike the commas in a title such as `Week 3, numbers to 1,000`.
_TWO_HEADINGS = re.compile(r"[^,\s],[^,\s\d]|[^,\s\d],\d")
_BULLET = re.compile(r"^\s*[-*•]\s+(?=\d)")
# A cell runs up to a comma, unless that comma stands between two digits.
_LOOSE_CELL = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=,|$)|((?:[^,]|(?<=\d),(?=\d))*))(?:,|$)')


class Grid(NamedTuple):
    """Rows by line number. In `running` text every number counts, whatever its column."""

    rows: dict[int, list[str]]
    running: bool = False


def is_number_like(text: str) -> bool:
    """Meant as a number, even if mistyped (`4,52`, `3O5`), and so never to be skipped."""
    return _NUMBER_LIKE.fullmatch(text) is not None


def unglued(text: str) -> list[str]:
    """`12,21,35` is three numbers in any language. `12,210,350` could be one, and stays whole."""
    first, *others = pieces = text.split(",")
    plain = all(re.fullmatch(r"0|[1-9][0-9]*", piece) for piece in (first, *others))
    ungrouped = all(len(piece) > 3 for piece in others) or (
        len(others) > 1 and all(len(piece) != 3 for piece in others)
    )
    return pieces if plain and ungrouped else [text]


def read_grid(text: str) -> Grid:
    lines = [
        "" if re.match(r"\s*#(\s|$)", line) and not re.search("[\t;]", line) else line
        for line in text.split("\n")
    ]
    delimiter = _delimiter(lines)
    if delimiter is not None:
        return Grid(_table(lines, delimiter))
    rows = {number: _loose_cells(line) for number, line in enumerate(lines, 1) if line.strip()}
    filled = [number for number, row in rows.items() if any(map(is_number_like, row))]
    if len(filled) == 1:
        rows[filled[0]] = [piece for cell in rows[filled[0]] for piece in unglued(cell)]
    return Grid(rows, running=all(is_number_like(rows[number][0]) for number in filled))


def _delimiter(lines: list[str]) -> str | None:
    """None when nothing shows that the text is a table."""
    if declared := re.fullmatch(r'"?sep=([,;|\t])"?[,;\s]*', lines[0], re.I):
        lines[0] = ""
        return declared[1]
    bare = [_QUOTED.sub("0", line).strip(" ") for line in lines if line.strip()]
    for delimiter in "\t;|":
        rows = (line.split(delimiter) for line in bare if delimiter in line)
        if any(is_number_like(cell) for row in rows for cell in row):
            return delimiter
    filled = [line for line in lines if line.strip(" ,")]
    above = list(takewhile(lambda line: not any(map(is_number_like, _loose_cells(line))), filled))
    headings = above[-1:] + [
        line for line in filled[len(above) :][:5] if not re.search(r"\d", line)
    ]
    return "," if any(_TWO_HEADINGS.search(_QUOTED.sub("x", line)) for line in headings) else None


def _table(lines: list[str], delimiter: str) -> dict[int, list[str]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, start = {}, 1
    try:
        for row in reader:
            rows[start], start = list(map(_tidy, row)), reader.line_num + 1
    except csv.Error:
        cause = f"A cell that starts on line {start} never ends."
        raise Refusal(cause, "Add its closing quote.") from None
    return rows


def _loose_cells(line: str) -> list[str]:
    matches = _LOOSE_CELL.finditer(_BULLET.sub("", line))
    return [_tidy(match[1] or match[2] or "") for match in matches]


def _tidy(cell: str) -> str:
    """Without the marks that keep a spreadsheet from changing a number: `'070` and `="070"`."""
    text = without_curly_quotes(cell.replace("\u200b", "").strip())
    return re.sub(r"""^'(?=\d[^']*$)|^="(.*)"$""", lambda match: match[1] or "", text)
