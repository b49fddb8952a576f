"""A finished kit, and one of its pages to damage."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from generator.layout.sheets import plan_sheets
from generator.model.deck import Deck
from generator.validation.pages import Pdf
from tests.support import damage


@dataclass
class Target:
    """A fault that finds nothing to damage raises LookupError, and another target is drawn."""

    rng: Random
    deck: Deck
    file: str
    data: bytes
    page: int

    def pick(self, items):
        if not (items := list(items)):
            raise LookupError("nothing of that kind here")
        return self.rng.choice(items)

    def runs(self):
        with Pdf(self.file, self.data) as pdf:
            return [run for run in pdf.page(self.page).whole.runs if run.text.strip()]

    def strings(self):
        """The bytes of each piece of text on the page, in painting order."""
        found = []

        def collect(operands, operator):
            if operator == "Tj":
                found.append(bytes(operands[0]))

        with suppress(LookupError):
            damage.edit_page(self.data, self.page, collect)
        return found

    def plan(self):
        return plan_sheets(self.deck.printing, len(self.deck.cards))

    def sheet(self, side):
        """The number of the sheet of cards, if this page shows that side of one."""
        page = self.plan().pages(self.deck.printing.sets)[self.page - 1]
        if page.side != side:
            raise LookupError(f"no {side}s here")
        return page.sheet
