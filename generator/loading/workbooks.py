"""The cells of an xlsx workbook."""

import io
import re
import zipfile
from datetime import date, time, timedelta
from decimal import Decimal
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.loading import limits
from generator.model.problems import Refusal

Cell = str | Decimal | date | time | timedelta

_COPY_FIX = "Copy the numbers into one column of a new workbook, or save it as CSV."


def read_sheets(data: bytes) -> dict[str, list[list[Cell]]]:
    """Each visible sheet's rows, from row 1."""
    try:
        workbook = CalamineWorkbook.from_filelike(_surveyed(data))
        return {
            sheet.name: [
                list(map(_cell, row))
                for row in workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            ]
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # A panic inside calamine is not an Exception.
        fix = "Open it in a spreadsheet program and save it as xlsx or CSV."
        raise Refusal("This file is damaged, or is not an xlsx workbook.", fix) from None


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(f"{value:.15g}")  # As the spreadsheet shows it: 0.1 + 0.2 is 0.3.
    return value if isinstance(value, date | time | timedelta) else str(value)


def _surveyed(data: bytes) -> io.BytesIO:
    """A copy with only the parts that were measured, since calamine holds a whole sheet's area."""
    survey, copy = _Survey(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if "xl/workbook.xml" not in map(str.lower, source.namelist()):
            raise zipfile.BadZipFile
        parts = [part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES or len(parts) > 1000:
            size = limits.UNZIPPED_BYTES // limits.MEGABYTE
            raise Refusal(f"This workbook unpacks to more than {size} MB.", _COPY_FIX)
        for part in {part.filename: part for part in parts}.values():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with source.open(part) as file:
                content = file.read(part.file_size)
            survey.read(content)
            target.writestr(part.filename, content)
    copy.seek(0)
    return copy


class _Survey:
    """Measures what the sheets would take, and finds the cells that calamine reads as empty."""

    def __init__(self) -> None:
        self.area = self.shared_cells = self.longest_string = self.string_length = 0
        self.row = self.column = self.rows = self.columns = 0
        self.element = self.kind = ""
        self.formula = self.filled = False

    def read(self, content: bytes) -> None:
        self.row = self.column = self.rows = self.columns = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = self.doctype
        parser.Parse(content, True)
        self.area += self.rows * self.columns
        if self.shared_cells * self.longest_string > 5 * limits.UNZIPPED_BYTES:
            raise Refusal("This workbook holds too much text.", _COPY_FIX)

    def doctype(self, *_: object) -> None:
        raise zipfile.BadZipFile

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.element = name.rpartition(":")[2]
        if self.element == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif self.element == "c":
            self.kind, self.formula, self.filled = attributes.get("t", ""), False, False
            self.shared_cells += self.kind == "s"
            self.move_to(attributes.get("r"))
        elif self.element == "f":
            self.formula = True
        elif self.element in ("v", "is"):
            self.take_in_cell()
        elif self.element == "si":
            self.string_length = 0
        elif self.element == "sst" and int(attributes.get("uniqueCount", 0)) > limits.SHEET_CELLS:
            raise Refusal("This workbook holds too much text.", _COPY_FIX)

    def move_to(self, reference: str | None) -> None:
        if reference is None:
            self.column += 1
            return
        letters, digits = re.findall(r"^([A-Z]{1,4})([0-9]{1,9})$", reference.upper())[0]
        self.row, self.column = int(digits), 0
        for letter in letters:
            self.column = 26 * self.column + ord(letter) - ord("A") + 1

    def take_in_cell(self) -> None:
        self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
        if self.area + self.rows * self.columns > limits.SHEET_CELLS:
            cause = f"With {self.place()}, the sheets span over {limits.SHEET_CELLS:,} cells."
            raise Refusal(cause, _COPY_FIX)

    def text(self, text: str) -> None:
        self.filled |= self.element == "v"
        if self.element == "t":
            self.string_length += len(text)

    def end(self, name: str) -> None:
        element, self.element = name.rpartition(":")[2], ""
        if element == "si":
            self.longest_string = max(self.longest_string, self.string_length)
        unsaved = self.formula and not self.filled and self.kind != "str"
        if element == "c" and (self.kind == "e" or unsaved):
            raise Refusal(
                f"The formula in {self.place()} has no result, or gives an error.",
                "Mend it in a spreadsheet program and save the workbook again.",
            )

    def place(self) -> str:
        return f"row {self.row}, column {self.column}"
