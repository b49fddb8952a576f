"""Faults in the sheets of cards."""

import math

import pikepdf

from generator.model.anatomy import card_zones
from generator.model.faces import Form
from generator.model.geometry import MM
from generator.validation.pages import Pdf
from tests.support import damage

COUNTED = (Form.BLOCKS, Form.DISKS, Form.TEN_FRAMES, Form.GRID)


def _cards(target):
    """The deck's cards on this page, by their cell."""
    indices = target.plan().cards_on(target.sheet("front"))
    return target.deck.cards[indices.start : indices.stop]


def _two_cells(target):
    cards = _cards(target)
    one = target.pick(range(len(cards)))
    return one, target.pick(cell for cell, card in enumerate(cards) if card != cards[one])


def _refilled(target, sources):
    """Each cell in `sources` gets the drawing of another cell, or of none."""
    with damage.opened(target.data) as (pdf, saved):
        page = pdf.pages[target.page - 1]
        name = next(args[0] for args, op in pikepdf.parse_content_stream(page) if str(op) == "Do")
        sheet = page.Resources.XObject[name]
        steps, spans, depth = pikepdf.parse_content_stream(sheet), [], 0
        for at, step in enumerate(steps):
            if str(step.operator) == "q" and (depth := depth + 1) == 1:
                start = at + 2  # past the move to the card's corner
            elif str(step.operator) == "Q" and (depth := depth - 1) == 0:
                spans.append(slice(start, at))
        changed = list(steps)
        for cell, source in sorted(sources.items(), reverse=True):
            changed[spans[cell]] = [] if source is None else steps[spans[source]]
        copy = pdf.make_stream(pikepdf.unparse_content_stream(changed))
        for key in ("/Type", "/Subtype", "/BBox", "/Resources"):
            copy[key] = sheet[key]
        forms = {**dict(page.Resources.XObject.items()), str(name): copy}
        page.Resources = {**dict(page.Resources.items()), "/XObject": forms}
        return saved()


def swapped_cards(target):
    one, other = _two_cells(target)
    return _refilled(target, {one: other, other: one})


def doubled_card(target):
    one, other = _two_cells(target)
    return _refilled(target, {one: other})


def dropped_card(target):
    return _refilled(target, {target.pick(range(len(_cards(target)))): None})


def _piece(target):
    """The box of one block, disk, dot or shaded strip."""
    cell = target.pick(
        cell
        for cell, card in enumerate(_cards(target))
        if hasattr(card, "face") and card.face.form in COUNTED
    )
    face = card_zones(target.plan().fronts[cell], target.deck.theme.large_print).face
    form = _cards(target)[cell].face.form
    with Pdf(target.file, target.data) as pdf:
        shapes = pdf.page(target.page).within(face).shapes
        is_round = form in (Form.DISKS, Form.TEN_FRAMES)
        pieces = [s for s in shapes if s.fill and s.curved == is_round and face.contains(s.box)]
        return target.pick(s.box for s in pieces if s.stroke or sum(s.fill) < 600)


def erased_piece(target):
    return damage.erase(target.data, target.page, _piece(target).inset(-0.1))


def covered_piece(target):
    return damage.cover(target.data, target.page, _piece(target))


def shifted_backs(target):
    target.sheet("back")
    distance, angle = target.rng.uniform(1, 6) * MM, target.rng.uniform(0, math.tau)
    right, up = distance * math.cos(angle), distance * math.sin(angle)
    return damage.shift_page(target.data, target.page, right, up)


def turned_backs(target):
    target.sheet("back")
    return damage.turn_page(target.data, target.page)
