"""Pages of single cards as PNG files."""

import io
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from generator.model.deck import Card, Deck
from generator.model.geometry import INCH
from generator.model.print_jobs import BLANK_CODE, whole_deck

Pixels = tuple[int, int]
_DPI = 300
_TABLE_COLUMNS, _TABLE_ROWS = 10, 7
_TABLE_SIDE = 4096  # pixels


def card_images(deck: Deck, fronts: bytes, back: bytes) -> dict[str, bytes]:
    """One file a card, twins too, so that a card maker's count is the deck's."""
    cards, printing = whole_deck(deck).cards, deck.printing
    width, height = (
        round((side + 2 * printing.bleed) * _DPI / INCH) for side in printing.card_size
    )
    digits = len(str(len(cards)))
    drawn: dict[Card | None, bytes] = {}
    files = {}
    with closing(pypdfium2.PdfDocument(fronts)) as pdf:
        for index, card in enumerate(cards):
            if card not in drawn:
                drawn[card] = _png(_picture(pdf, index, (width, height)))
            code = card.code if card else BLANK_CODE
            files[f"card-{index + 1:0{digits}}-{code}.png"] = drawn[card]
    return files | {"back.png": _png(_back_picture(back, (width, height)))}


def table_sheets(deck: Deck, fronts: bytes, back: bytes) -> dict[str, bytes]:
    """A sheet's name has what Tabletop Simulator asks for: its width, height and count."""
    width, height = deck.printing.card_size
    scale = min(_TABLE_SIDE / _TABLE_COLUMNS / width, _TABLE_SIDE / _TABLE_ROWS / height)
    scale = min(scale, _DPI / INCH)
    cell = int(width * scale), int(height * scale)
    hidden, files = _back_picture(back, cell), {}
    with closing(pypdfium2.PdfDocument(fronts)) as pdf:
        for number, pages in enumerate(_sheetfuls(len(pdf)), 1):
            columns, rows = _table_grid(len(pages) + 1)
            sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
            for at, index in enumerate(pages):
                corner = at % columns * cell[0], at // columns * cell[1]
                sheet.paste(_picture(pdf, index, cell), corner)
            sheet.paste(hidden, (sheet.width - cell[0], sheet.height - cell[1]))
            files[f"sheet-{number}-{columns}x{rows}-{len(pages)}-cards.png"] = _png(sheet)
    return files | {"back.png": _png(hidden)}


def _sheetfuls(count: int) -> Iterator[range]:
    """Even shares, since a sheet with one card does not load as a deck."""
    sheets = -(-count // (_TABLE_COLUMNS * _TABLE_ROWS - 1))
    for sheet in range(sheets):
        yield range(count * sheet // sheets, count * (sheet + 1) // sheets)


def _table_grid(cells: int) -> tuple[int, int]:
    """A sheet is at least two cells each way."""
    rows = max(2, -(-cells // _TABLE_COLUMNS))
    return max(2, -(-cells // rows)), rows


def _back_picture(back: bytes, size: Pixels) -> Image.Image:
    with closing(pypdfium2.PdfDocument(back)) as pdf:
        return _picture(pdf, 0, size)


def _picture(pdf: pypdfium2.PdfDocument, index: int, size: Pixels) -> Image.Image:
    """Sized in pixels: rendering by a scale rounds up, and can add one."""
    bitmap = pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_BGR)
    with closing(bitmap), closing(pdf[index]) as page:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


def _png(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", dpi=(_DPI, _DPI), compress_level=3)
    return file.getvalue()
