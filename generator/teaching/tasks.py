"""What a topic is asked for the tickets, the worksheets and the groups' pages."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple, Protocol

from generator.model.deck import Book, Deck
from generator.model.faces import Face
from generator.outline.blocks import Block, Blocks, Text
from generator.outline.pictures import Blank, Tile
from generator.outline.tasks import DotFrames
from generator.teaching.questions import NumberQuestion
from generator.teaching.scope import Scope

Numbers = frozenset[Fraction]  # of a question. Two questions with the same numbers are the same.
AnswerPlaces = tuple[Text | Blank | DotFrames, ...]
# A sheet's tasks, given how many are wanted and whether they are for the key.
SheetBody = Callable[[int, bool], list[Block]]


class PageWriter(Protocol):
    """What a topic writes with. `documents.writer.Writer` fits it, and explains each method."""

    @property
    def deck(self) -> Deck: ...

    def blocks(self, key: str, /, **values: object) -> Blocks: ...

    def text(self, key: str, /, **values: object) -> Text: ...

    def other(self, file: str) -> "PageWriter": ...

    def numeral(self, value: Fraction | int) -> str: ...

    def tile(self, face: Face) -> Tile: ...

    def numeral_tile(self, value: Fraction) -> Tile: ...

    def blank(self, answer: str = "", solved: bool = False) -> Blank: ...

    def label(self, number: int) -> Text: ...


class NumberPool(NamedTuple):
    """What tickets choose from. A book's first face is its numeral, and others mostly follow."""

    scope: Scope
    books: dict[Fraction, Book]
    families: list[list[Fraction]]  # each holds numbers that look alike
    on_cards: Numbers
    poorly_pictured: Numbers = frozenset()  # whose pictures show too little, or too much to count
    key_numbers: Numbers = frozenset()
    needs_key_pair: bool = False  # each ticket must compare two of the key numbers
    # Each comparison sets another face against a numeral. No face comes twice, but a value may.
    sets_facts: bool = False
    numbers_may_recur: bool = False  # twice on one ticket, where a year has too few to go round
    # It may come up again, against another numeral, if no other number shows a misconception.
    telling_number: Fraction | None = None
    can_compare: Callable[[Face, Face], bool] | None = None  # if its children cannot do every pair
    places_stand_ins: bool = False  # on number lines, where a numeral would leave nothing to do


class OwnSheet(NamedTuple):
    """A practice sheet that only one topic has. `name` is its section of student.yaml."""

    name: str
    most: int  # tasks
    body: SheetBody


class Challenge(NamedTuple):
    """A puzzle. `kind` names its text, which asks about `number` and may mention `other`."""

    kind: str
    number: Fraction
    other: Fraction | str  # a text, if it is to stand in another form than its numeral
    answer: Fraction


class Tasks(Protocol):
    """A topic's share of the student pages. Comparing, matching and ordering need none of it."""

    def number_pool(self, deck: Deck) -> NumberPool:
        """Returns the numbers and faces that the deck's tickets may ask about."""

    def choose_number_questions(
        self, pool: NumberPool, grade: int, version: int, asked: set[Numbers], rng: Random
    ) -> list[NumberQuestion]:
        """Returns the questions of ticket `version` (0 or 1), about numbers not in `asked`."""

    def answer_places(
        self, write: PageWriter, question: NumberQuestion, solved: bool
    ) -> AnswerPlaces:
        """Returns what follows a question's number on the page: signs, blanks or frames."""

    def books_of_the_grade(self, deck: Deck) -> list[Book]:
        """Returns numbers to practise with in place of the cards', or none if those will do."""

    def stand_in(self, value: Fraction, deck: Deck) -> Face:
        """Returns a short face that is no numeral, for a number whose cards have none."""

    def drawings(self, numbers: Sequence[Fraction]) -> list[NumberQuestion]:
        """Returns what kindergarten can draw of these numbers, the best first."""

    def own_sheets(self, write: PageWriter) -> list[OwnSheet]:
        """Returns the practice sheets that follow matching, comparing and ordering."""

    def questions_like(
        self, models: Sequence[NumberQuestion], values: Sequence[Fraction]
    ) -> list[NumberQuestion]:
        """Returns questions of the models' kinds, about each of the values that suits them."""

    def to_teach_with(self, misconception: str, question: NumberQuestion) -> list[NumberQuestion]:
        """Returns questions about this one's number that make good examples in a reteach."""

    def challenges(self, values: Sequence[Fraction], grade: int, rng: Random) -> list[Challenge]:
        """Returns puzzles for secure children. `values` are their level's, in rising order."""
