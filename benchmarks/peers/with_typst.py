"""The same cards through the typst package."""

import json
from pathlib import Path

import typst
from workload import COUNT, FONT, OUTPUT, RECTANGLES, TITLE, face

SOURCE = """
#set page(width: 792pt, height: 612pt, margin: (x: 36pt, y: 54pt))
#set text(font: "Poppins")
#let card(body) = pad(9pt, rect(width: 162pt, height: 234pt, radius: 10pt,
  align(center + horizon, body)))
#let squares = range(int(sys.inputs.rectangles)).map(_ => rect(width: 24pt, height: 24pt))
#let front((kind, words)) = card(
  if kind == "numeral" { text(34pt, words) }
  else if kind == "words" { text(18pt, words) }
  else { grid(columns: 5, gutter: 5pt, ..squares) })
#let back = card(text(22pt, sys.inputs.title))
#for sheet in json(bytes(sys.inputs.faces)).chunks(8) {
  page(grid(columns: 4, ..sheet.map(front)))
  page(text(dir: rtl, grid(columns: 4, ..sheet.map(_ => back))))
}
"""

faces = json.dumps([face(card) for card in range(COUNT)])
typst.compile(
    SOURCE.encode(),
    output=OUTPUT,
    font_paths=[str(Path(FONT).parent)],
    ignore_system_fonts=True,
    sys_inputs={"faces": faces, "title": TITLE, "rectangles": str(RECTANGLES)},
)
