"""The baseline: bare ReportLab, with no accelerator and no checks."""

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from workload import COUNT, FONT, OUTPUT, RECTANGLES, TITLE, face

registerFont(TTFont("Card", FONT))
canvas = Canvas(OUTPUT, pagesize=(792, 612), initialFontName="Card")
canvas.beginForm("back")
canvas.roundRect(9, 9, 162, 234, 10)
canvas.setFont("Card", 22)
canvas.drawCentredString(90, 120, TITLE)
canvas.endForm()


def draw_front(card: int, x: float, y: float) -> None:
    kind, text = face(card)
    canvas.roundRect(x + 9, y + 9, 162, 234, 10)
    if kind == "numeral":
        canvas.setFont("Card", 34)
        canvas.drawCentredString(x + 90, y + 114, text)
    elif kind == "words":
        canvas.setFont("Card", 18)
        for row, line in enumerate(simpleSplit(text, "Card", 18, 150)):
            canvas.drawCentredString(x + 90, y + 160 - 22 * row, line)
    else:
        for index in range(RECTANGLES):
            canvas.rect(x + 20 + index % 5 * 29, y + 70 + index // 5 * 29, 24, 24)


for first in range(0, COUNT, 8):
    cells = range(min(8, COUNT - first))
    for cell in cells:
        draw_front(first + cell, 36 + cell % 4 * 180, 306 - cell // 4 * 252)
    canvas.showPage()
    for cell in cells:
        canvas.saveState()
        canvas.translate(576 - cell % 4 * 180, 306 - cell // 4 * 252)
        canvas.doForm("back")
        canvas.restoreState()
    canvas.showPage()
canvas.save()
