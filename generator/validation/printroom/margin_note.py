"""Reading a sheet's margin: its number, its advice and its ruler."""

import re
from itertools import chain
from typing import NamedTuple

from generator.model.deck import Deck
from generator.model.printing import Backs
from generator.validation.ink import Flaw, text_flaws
from generator.validation.pages import Region
from generator.validation.printroom.common import (
    find_ruler,
    printed_text,
    ruler_label,
    squeezed,
    wording_flaws,
)


class Note(NamedTuple):
    """`flip` is the edge that a two-sided sheet is to be turned on."""

    sheet: int | None
    sheets: int | None
    flip: Backs
    flaws: list[Flaw]


def read_flip(region: Region, deck: Deck) -> tuple[Backs, str]:
    """The flip, with the advice that names it. By hand either will do, if the backs agree."""
    say, backs = deck.language.texts.say, deck.printing.backs
    if backs is not Backs.MANUAL:
        return backs, say(f"print.flip.{backs}")
    short = say("print.flip.manual-short-edge")
    if squeezed(short) in squeezed(printed_text(region)):
        return Backs.SHORT_EDGE, short
    return Backs.LONG_EDGE, say("print.flip.manual-long-edge")


def read_note(margin: Region, deck: Deck) -> Note:
    say = deck.language.texts.say
    pattern = re.escape(squeezed(say("print.sheet", sheet="SHEET0", sheets="SHEETS0")))
    for name in ("SHEETS", "SHEET"):
        pattern = pattern.replace(f"{name}0", f"(?P<{name.lower()}>[0-9]{{1,6}})")
    # A font that lacks a letter splits a label into runs, so a label ends where its line goes on.
    starts = range(len(margin.runs))
    pieces = (margin.runs[at : at + count] for count in (1, 2, 3, 4, 5) for at in starts)
    matches = (re.fullmatch(pattern, squeezed("".join(r.text for r in runs))) for runs in pieces)
    match = next(filter(None, matches), None)
    sheet, sheets = (int(match["sheet"]), int(match["sheets"])) if match else (None, None)
    flip, advice = read_flip(margin, deck)
    label = say("print.sheet", sheet=sheet or "n", sheets=sheets or "N")
    required = [say("print.actual-size"), advice, label, ruler_label(deck)]
    if not deck.theme.large_print:
        required.append(_title(margin, deck))
    flaws = list(wording_flaws(margin, required, kind="margin-note"))
    flaws += text_flaws(margin, deck.theme.smallest_text)
    if not find_ruler(margin, deck):
        flaws.append(Flaw("margin-note", "no true ruler", f"a ruler of {ruler_label(deck)}"))
    elif len(margin.shapes) + len(margin.patches) > 1:
        flaws.append(Flaw("stray-ink", "a drawing in the margin", "only the note and its ruler"))
    return Note(sheet, sheets, flip, flaws)


def _title(margin: Region, deck: Deck) -> str:
    """A title too long for the margin is cut short with an ellipsis."""
    printed, title = squeezed(printed_text(margin)), deck.title
    shorter = (f"{title[:end]}…" for end in range(len(title), 0, -1))
    return next((text for text in chain([title], shorter) if squeezed(text) in printed), title)
