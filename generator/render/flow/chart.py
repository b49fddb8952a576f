"""Bar charts. Each bar lies on a line as long as the longest, with its figure after it."""

from generator.documents.guide.parts import Bar, BarChart
from generator.model.geometry import Box
from generator.render.flow.slices import Bond, Frame, Slice, bonded, lay_out, stacked
from generator.render.flow.wrapping import text_slices, text_widths
from generator.render.pen import Pen


@lay_out.register
def _chart(chart: BarChart, frame: Frame) -> list[Slice]:
    size, gap = frame.sized(0.9), 0.6 * frame.size
    widest = max(text_widths(frame.pen, bar.label, size)[1] for bar in chart.bars)
    labels = min(widest + 1, frame.width / 2)
    figures = max(frame.pen.width(bar.figure, size, "bold") for bar in chart.bars)
    track = frame.width - labels - figures - 2 * gap
    longest = max(bar.value for bar in chart.bars)

    def row(bar: Bar) -> Slice:
        label = stacked(text_slices(frame.pen, bar.label, size, labels, align="right"))

        def draw(pen: Pen, box: Box) -> None:
            palette, left, middle = pen.palette, box.x + labels + gap, box.center[1]
            label.draw(pen, box._replace(width=labels))
            pen.line((left, middle), (left + track, middle), palette.hairline, 0.5)
            if bar.value:
                area = Box(left, middle - size / 2, track * bar.value / longest, size)
                pen.rect(area, palette.solid(frame.hue), palette.line(frame.hue))
            pen.label(box, bar.figure, size, "bold", align="right")

        return Slice(label.height, draw, size / 4)

    return bonded([row(bar) for bar in chart.bars], Bond.LOOSE)
