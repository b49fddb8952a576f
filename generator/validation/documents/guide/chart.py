"""A chart's bars, measured against the figures that they stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.validation.cards.outlines import close, is_rectangle
from generator.validation.documents.prose import Prose
from generator.validation.ink import is_covered, possible_covers, shape_shows
from generator.validation.objects import Shape
from generator.validation.pages import Page

_SLACK = 0.3


class Bar(NamedTuple):
    """`shapes` are the line that the bar lies on, then the bar itself unless it is zero."""

    page: Page
    label: str
    value: float
    shapes: list[Shape]


def read_bar(prose: Prose, value: float, figure: str) -> Bar:
    """What stands between a label, which has been read, and its figure."""
    label, shapes = prose.last, prose.drawing().shapes
    prose.value(figure, "chart")
    return Bar(label.page, label.text, value, shapes)


def check_bars(prose: Prose, bars: Sequence[Bar]) -> None:
    longest = max(bar.value for bar in bars)
    for bar in bars:
        if flaw := _flaw(bar, bar.value / longest):
            expected = f"a bar for {bar.value:g}, where the whole line is {longest:g}"
            prose.faults.append(bar.page.fault("chart", f"{flaw} at '{bar.label}'", expected))


def _flaw(bar: Bar, share: float) -> str | None:
    if len(bar.shapes) != (2 if share else 1):
        return "a bar too many or too few"
    if not share:
        return None
    line, drawn = bar.shapes
    track, box = line.outline, drawn.outline
    if not is_rectangle(drawn) or not close(box.x, track.x, _SLACK):
        return "a bar that does not start where its line does"
    if not close(box.center[1], track.y, _SLACK):
        return "a bar off its line"
    if not close(box.width, track.width * share, _SLACK):
        return f"a bar {box.width:.0f} pt long on a line of {track.width:.0f} pt"
    hidden = is_covered(box, drawn.order, possible_covers(bar.page.whole))
    return "a bar that cannot be seen whole" if hidden or not shape_shows(bar.page, drawn) else None
