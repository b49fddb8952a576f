"""A document read from its first word to its last, so that nothing on it goes unchecked.

A checker asks for each text in turn, and the first one that is not there ends the reading:

    bodies, faults = read_pages(pdf, deck, size, name)
    faults += Prose(bodies, deck, "guide").check(lambda prose: prose.expect("title", grade=2))
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate

from generator.model.deck import Deck
from generator.model.geometry import Box
from generator.model.problems import Fault
from generator.validation.documents.pages import painted_lines
from generator.validation.documents.sentences import Sentence, numeral_value
from generator.validation.objects import bounds
from generator.validation.pages import Page, Region

_PICTURE = "\ufffc"
_QUOTED = 60

Pictures = Callable[[Region], Iterable[tuple[Box, object]]]


class Misread(Exception):
    """The page does not say what it must, so what follows cannot be placed."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True)
class Item:
    """A line of text or a picture, painted from the page's object `first` to `last`."""

    page: Page
    box: Box
    first: int
    last: int
    text: str
    picture: object = None


class Prose:
    """`file` prefixes the keys. `pictures` finds what is read in other ways."""

    def __init__(
        self, bodies: Sequence[Region], deck: Deck, file: str, pictures: Pictures | None = None
    ) -> None:
        self.deck, self._file = deck, file
        self.faults: list[Fault] = []
        self._bodies = bodies
        self._items = [item for body in bodies for item in _items(body, pictures)]
        self._text = "".join(f"{item.text}\n" for item in self._items)
        self._starts = [0, *accumulate(len(item.text) + 1 for item in self._items)]
        self._next = 0

    def check(self, read: Callable[["Prose"], object]) -> list[Fault]:
        """The faults that `read` meets. Whatever it leaves unread is one too."""
        if not self._bodies:
            return []
        try:
            read(self)
            if self.ahead:
                raise self.misread("extra-text", "nothing more")
        except Misread as error:
            self.faults.append(error.fault)
        return self.faults

    @property
    def ahead(self) -> Item | None:
        return self._items[self._next] if self._next < len(self._items) else None

    @property
    def last(self) -> Item:
        """What was read last."""
        return self._items[self._next - 1]

    @property
    def at_page_top(self) -> bool:
        """Where a table repeats its header."""
        return bool(self._next and self.ahead and self.ahead.page is not self.last.page)

    def upcoming(self, count: int) -> list[Item]:
        return self._items[self._next : self._next + count]

    def numeral(self, text: str) -> Decimal | None:
        """The value of a captured numeral."""
        return numeral_value(text, self.deck.language)

    def expect(self, key: str, kind: str = "text", /, **values: object) -> dict[str, str]:
        """Reads a template, and returns what stood in its placeholders. See `Sentence`."""
        return self._expect(self._template(key), values, kind)

    def accept(self, key: str, /, **values: object) -> dict[str, str] | None:
        """Like `expect`, but None, with nothing read, if the text is not next."""
        return self._accept(Sentence(self._template(key), values, self.deck.language))

    def value(self, value: str | int | Decimal, kind: str = "text") -> None:
        """Reads a value that stands alone, as in a table's cell."""
        if (item := self.ahead) and item.text == str(value) and not isinstance(value, Decimal):
            self._next += 1
        else:
            self._expect("{value}", {"value": value}, kind)

    def line(self, expected: str, kind: str = "text") -> Item:
        """Reads the next line, whatever it says."""
        if (item := self.ahead) is None or item.picture is not None:
            raise self.misread(kind, expected)
        self._next += 1
        return item

    def picture(self, expected: str, kind: str = "picture") -> Item:
        if (item := self.ahead) is None or item.picture is None:
            raise self.misread(kind, expected)
        self._next += 1
        return item

    def drawing(self) -> Region:
        """The shapes painted between what was read last and what comes next."""
        after = self.ahead
        page = after.page if after else self._bodies[-1].page
        low = self.last.last if self._next and self.last.page is page else 0
        shapes = [
            shape
            for shape in page.whole.shapes
            if shape.order > low and (after is None or shape.order < after.first)
        ]
        corners = [c for s in shapes for c in ((s.box.x, s.box.y), (s.box.right, s.box.top))]
        return Region(page, bounds(corners or [(0, 0)]), [], shapes, [])

    def report(self, kind: str, read: object, expected: object, card: str | None = None) -> None:
        """Notes a fault in what was read last, and goes on."""
        self.faults.append(self.last.page.fault(kind, read, expected, card))

    def stop(self, kind: str, read: object, expected: object, card: str | None = None) -> Misread:
        """To raise for a fault in what was read last, if the reading cannot go on."""
        return Misread(self.last.page.fault(kind, read, expected, card))

    def misread(self, kind: str, expected: str, at: int | None = None) -> Misread:
        at = self._starts[self._next] if at is None else at
        index = bisect_right(self._starts, at) - 1
        page = self._items[index].page if index < len(self._items) else self._bodies[-1].page
        read = _quoted(self._text[at : at + 2 * _QUOTED].replace(_PICTURE, "[picture]"))
        return Misread(page.fault(kind, read or "the end of the document", expected))

    def _template(self, key: str) -> str:
        return self.deck.language.texts.template(f"{self._file}.{key}")

    def _accept(self, sentence: Sentence) -> dict[str, str] | None:
        if (found := sentence.match(self._text, self._starts[self._next])) is None:
            return None
        self._next = bisect_right(self._starts, found[0]) - 1
        return found[1]

    def _expect(self, template: str, values: dict[str, object], kind: str) -> dict[str, str]:
        sentence = Sentence(template, values, self.deck.language)
        if (captured := self._accept(sentence)) is None:
            at = max(sentence.reached, self._starts[self._next])
            raise self.misread(kind, _quoted(sentence.missing) or "the end of the line", at)
        return captured


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return words and f"'{words[:_QUOTED]}{'…' * (len(words) > _QUOTED)}'"


def _items(body: Region, pictures: Pictures | None) -> list[Item]:
    items: list[Item] = []
    taken: set[int] = set()
    for box, picture in pictures(body) if pictures else ():
        inside = body.within(box)
        taken.update(run.order for run in inside.runs)
        # A backdrop can have its centre in the picture without being part of it.
        orders = [shape.order for shape in inside.shapes if box.contains(shape.box, slack=3)]
        orders += [run.order for run in inside.runs]
        first, last = min(orders, default=0), max(orders, default=0)
        items.append(Item(body.page, box, first, last, _PICTURE, picture))
    for line in painted_lines(run for run in body.runs if run.order not in taken):
        first, last = line.runs[0].order, line.runs[-1].order
        items.append(Item(body.page, line.box, first, last, line.text.strip()))
    return sorted(items, key=lambda item: item.first)
