"""The part of a ticket's key that says what each wrong answer points to."""

from collections.abc import Sequence
from itertools import combinations

from generator.documents.blocks import Align, Block, Cell, Heading, Keep, Table, bold
from generator.documents.markdown import Writer
from generator.documents.student.blocks import Sign
from generator.model.texts import Texts
from generator.model.worksheets import SIGNS
from generator.teaching.misconceptions import Misconception, Pair, true_verdict

_CIRCLED = {1: "left", -1: "right", 0: "both"}


def diagnosis(
    pairs: Sequence[Pair], misconceptions: Sequence[Misconception], circling: bool, texts: Texts
) -> list[Block]:
    writer = Writer(texts, "student")
    circled = {side: writer.say(f"diagnosis.{side}") for side in _CIRCLED.values()}
    marks = {verdict: circled[side] for verdict, side in _CIRCLED.items()} if circling else SIGNS
    right = [true_verdict(*pair) for pair in pairs]
    answers = {
        texts.say(f"misconceptions.{each.id}"): [each.judge(*pair) for pair in pairs]
        for each in misconceptions
    }
    shown = {name: given for name, given in answers.items() if given != right}

    def cell(verdict: int) -> Cell:
        return bold(marks[verdict]) if circling else Sign(marks[verdict])

    blocks: list[Block] = [Heading(writer.text("diagnosis.heading"))]
    if shown:
        rows: list[tuple[Cell, ...]] = [
            (bold(writer.text("diagnosis.right-answers")), *map(cell, right))
        ]
        rows += [
            (name, *("" if a == b else cell(a) for a, b in zip(given, right, strict=True)))
            for name, given in shown.items()
        ]
        header = (writer.say("diagnosis.question"), *(str(n + 1) for n in range(len(pairs))))
        centered: list[Align] = ["center"] * len(pairs)
        widths = (6.0, *[1.0] * len(pairs))
        blocks += writer.blocks("diagnosis.how")
        blocks += writer.blocks("diagnosis.marks", **circled) if circling else ()
        blocks.append(Table(tuple(rows), header, widths, ("left", *centered), ruled=True))
    else:
        blocks += writer.blocks("diagnosis.none")
    for first, second in combinations(shown, 2):
        if shown[first] == shown[second]:
            blocks += writer.blocks("diagnosis.alike", first=first, second=second)
    for name in answers:
        if name not in shown:
            blocks += writer.blocks("diagnosis.hidden", name=name)
    return [Keep(tuple(blocks))]
