"""What every flowed document must get right: page size, scale, footers and visible text."""

import re
from collections.abc import Iterable

from generator.model.deck import Deck
from generator.model.geometry import Box
from generator.model.printing import Size
from generator.model.problems import Fault
from generator.validation.ink import page_faults
from generator.validation.objects import Run
from generator.validation.pages import Line, Page, Pdf, Region

_MARGINS = (32.0, 54.0)
_SLACK = 0.5
_NUMBERING = re.compile(r"\d+ / \d+")


def squeezed(text: str) -> str:
    """Without the spaces and hyphens that depend on where lines end."""
    return "".join(text.replace("-", "").split())


def painted_lines(runs: Iterable[Run]) -> list[Line]:
    """The text in painting order, which in these documents is reading order.

    A line ends where the baseline changes or a wide gap opens, so a table's cells stay apart.
    """
    lines: list[list[Run]] = []
    for run in runs:
        if lines and _follows(lines[-1][-1], run):
            lines[-1].append(run)
        elif run.text.strip():
            lines.append([run])
    return [Line(tuple(line)) for line in lines]


def _follows(before: Run, run: Run) -> bool:
    if abs(run.origin[1] - before.origin[1]) > 0.05 or abs(run.size - before.size) > 0.05:
        return False
    return before.origin[0] <= run.origin[0] < before.box.right + 0.7 * run.size


def read_pages(
    pdf: Pdf, deck: Deck, size: Size, name: str, cover: bool = False
) -> tuple[list[Region], list[Fault]]:
    """Each page less its footer, and the faults of the pages as such. A cover has no footer."""
    bodies: list[Region] = []
    faults: list[Fault] = []
    for page in pdf:
        faults += size_faults(page, size) or _scale_faults(page, deck)
        faults += page_faults(page, deck.theme.smallest_text)
        faults += [
            page.fault("turned", f"'{run.text}' turned or mirrored", "upright text")
            for run in page.whole.runs
            if run.angle == -1
        ]
        if cover and page.number == 1:
            bodies.append(page.whole)
            continue
        body, footer_faults = _without_footer(page, len(pdf), deck, name)
        bodies.append(body)
        faults += footer_faults
    if not bodies:
        faults.append(pdf.fault("page-count", "no pages", name))
    return bodies, faults


def size_faults(page: Page, size: Size) -> list[Fault]:
    if abs(page.width - size[0]) <= _SLACK and abs(page.height - size[1]) <= _SLACK:
        return []
    read = f"{page.width:.0f} × {page.height:.0f} pt"
    return [page.fault("page-size", read, f"{size[0]:.0f} × {size[1]:.0f} pt")]


def margin(deck: Deck) -> float:
    return min(max(deck.printing.margin, _MARGINS[0]), _MARGINS[1])


def _ruler(page: Page, deck: Deck) -> Box | None:
    """The footer's rule or the cover's frame, which runs from margin to margin."""
    left, right = margin(deck), page.width - margin(deck)
    for shape in page.whole.shapes:
        if shape.stroke and shape.box.width > 0.9 * (right - left):
            line = shape.outline
            if abs(line.x - left) <= _SLACK and abs(line.right - right) <= _SLACK:
                return line
    return None


def _scale_faults(page: Page, deck: Deck) -> list[Fault]:
    if _ruler(page, deck):
        return []
    read = "no line that runs from margin to margin"
    return [page.fault("scale", read, "a page at its actual size and in its place")]


def _without_footer(page: Page, count: int, deck: Deck, name: str) -> tuple[Region, list[Fault]]:
    whole = page.whole
    numbering, title = f"{page.number} / {count}", f"{deck.title} · {name}"
    if not whole.runs or not _NUMBERING.fullmatch(whole.runs[0].text):
        return whole, [page.fault("page-number", "no page number", numbering)]
    faults = []
    if whole.runs[0].text != numbering:
        faults.append(page.fault("page-number", whole.runs[0].text, numbering))
    rule = next((shape.box.y for shape in whole.shapes[:1]), 0.0)
    footer = [run for run in whole.runs[1:] if run.origin[1] < rule]
    read = " ".join(line.text for line in painted_lines(footer))
    if squeezed(read) != squeezed(title):
        faults.append(page.fault("title", f"'{read}'", f"'{title}'"))
    runs = [run for run in whole.runs[1:] if run.origin[1] >= rule]
    box = Box.between(0, rule, page.width, page.height)
    return Region(page, box, runs, whole.shapes[1:], whole.patches), faults
