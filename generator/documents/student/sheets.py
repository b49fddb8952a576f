"""A deck's worksheets, each with its key, in the order of the week."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from generator.documents.student import practice, tasks
from generator.documents.student.practice import BookChooser
from generator.documents.student.reasoning import ReasoningTasks, TaskWriter
from generator.documents.student.records import RecordSheet, record_table
from generator.documents.student.ticket_pages import ticket_sheets
from generator.documents.writer import Writer
from generator.model.deck import Book, Deck
from generator.model.faces import Pair
from generator.model.handouts import Handout, Per
from generator.model.theme import Hue
from generator.outline.blocks import Block, Section, Space, Text, heading
from generator.outline.documents import OneOf, Sheet, Worksheets
from generator.outline.tasks import Comparisons, KeyTag, Masthead, NameLine, Questions
from generator.teaching.tasks import SheetBody
from generator.teaching.topic import Topic
from generator.teaching.worksheets import FIRST_READING_GRADE, questions_rng

# Returns a game's recording sheet for these books, with so many rounds played for its key.
RecordMaker = Callable[[Deck, Sequence[Book], int, Random], RecordSheet]


class Measure(NamedTuple):
    """A grade's type size, and the most that a page asks of it."""

    size: float
    rounds: int
    matches: int
    comparisons: int
    in_order: int


# By grade, from kindergarten up.
_MEASURES = (
    Measure(17.0, 4, 5, 5, 3),
    Measure(15.0, 7, 6, 5, 3),
    Measure(13.5, 6, 6, 6, 3),
    Measure(12.5, 7, 7, 7, 4),
    Measure(12.0, 7, 7, 7, 4),
    Measure(12.0, 7, 7, 7, 4),
)
_DRAWINGS = 4
_ORDERINGS = 2
_FEWEST = 2  # tasks of a page's main kind, which fit even in large print
_FOOT = Space(8.0)  # keeps the last line to write on clear of the footer's
_HOMEWORK = "homework"

# How full a page is, as drafts from the fullest down. Each is the count of its main kind of task,
# and the count of what follows those.
Fullness = tuple[int, int]
_UNDER_MATCHING = ((5, 5), (5, 4), (4, 4), (4, 3), (3, 3), (3, 2), (2, 2), (2, 1), (2, 0))
_ORDER_PAGE = ((2, 2), (1, 2), (2, 1), (1, 1), (1, 0))
_YOUNG_ORDER_PAGE = ((2, 2), (2, 1), (2, 0))  # the first is the example
_DRAW_PAGE = ((4, 1), (3, 1), (2, 1), (2, 0))
_HOMEWORK_PAGE = ((4, 3), (3, 3), (2, 3), (4, 2), (3, 2), (2, 2), (2, 1), (2, 0), (1, 0))

# Returns a page's blocks, given its two counts and whether it is the key.
PageBody = Callable[[int, int, bool], list[Block]]


def worksheets(
    deck: Deck, topic: Topic, choose_books: BookChooser, games: Mapping[str, RecordMaker]
) -> Worksheets:
    """Returns the student pages and their keys, with a recording sheet for each named game.

    Printed on both sides, each ticket has only earlier work on its other side, so it can be
    collected.
    """
    author = _Author(deck, topic, choose_books)
    first_record, *other_records = author.records(games)
    ticket_a, ticket_b = ticket_sheets(author.write)
    sheets = [first_record, ticket_a, *other_records, *author.practice()]
    if len(sheets) % 2:
        sheets += [ticket_b, author.homework()]
    else:
        sheets.insert(-1, author.homework())
        sheets.append(ticket_b)
    name = author.write.of_the_week(author.write.text("pages-name"))
    keys_name = author.write.of_the_week(author.write.text("keys-name"))
    return Worksheets(name, keys_name, tuple(sheets))


class _Author:
    """Writes a deck's worksheets."""

    def __init__(self, deck: Deck, topic: Topic, choose_books: BookChooser) -> None:
        self._deck = deck
        self._topic = topic
        self.write = Writer(deck, topic, "student")
        self._grade = deck.worksheet_grade
        self._measure = _MEASURES[self._grade]
        self._circling = self._grade == 0
        self._is_young = self._grade < FIRST_READING_GRADE
        self._books = practice.practice_books(deck, topic, choose_books, self._rng("books"))
        self._can_compare = partial(topic.is_within_grade, grade=self._grade)
        self._reasoning = ReasoningTasks(self.write, self._books)
        numbers = [book.value for book in self._books]
        self._rng("draw").shuffle(numbers)
        self.drawings = topic.tasks().drawings(numbers)[:_DRAWINGS] if self._circling else []

    def records(self, games: Mapping[str, RecordMaker]) -> Iterator[Sheet]:
        """Yields a sheet for each game, on which children record their rounds."""

        def body(sheet: RecordSheet, count: int, _: int, solved: bool) -> list[Block]:
            table = record_table(self.write, sheet, count, solved)
            return [table] if self._circling else [tasks.legend(self.write), table]

        rng = self._rng("records")
        count = self._measure.rounds
        for game, make_record in games.items():
            sheet = make_record(self._deck, self._books, count, rng)
            group = "record-drawing" if self._circling else "record"
            directions = (self.write.text(f"{group}.{game}.{key}") for key in sheet.directions)
            masthead = Masthead(self.title(f"record.{game}"), tuple(directions), sheet.scene)
            page = partial(body, sheet)
            yield self._sheet(f"record-{game}", masthead, "primary", _ever_fewer(count), page)

    def practice(self) -> tuple[Sheet, Sheet, Sheet]:
        third = self._drawing() if self.drawings else self._ordering()
        return self._matching(), self._comparing(), third

    def _matching(self) -> Sheet:
        """Returns the page of matching. The topic's own sheets take turns to share it."""
        faces = practice.matches(
            self._books, self._deck, self._topic, self._measure.matches, self._rng("match")
        )
        fullness = _ever_fewer(len(faces))
        own_sheets = self._topic.tasks().own_sheets(self.write)
        own = own_sheets[(self._deck.week - 1) % len(own_sheets)] if own_sheets else None
        if own:
            fullness = _at_most(_UNDER_MATCHING, len(faces), own.most)

        def body(count: int, own_count: int, solved: bool) -> list[Block]:
            mixed = practice.deranged(faces[:count], self._rng(f"mix {count}"))
            blocks: list[Block] = [tasks.matching(self.write, faces[:count], mixed, solved)]
            if own and own_count:
                blocks += self._own_part(own.name, own.body, own_count, solved)
            return blocks

        return self._sheet("practice-1", self._masthead("match"), "secondary", fullness, body)

    def _own_part(self, name: str, body: SheetBody, count: int, solved: bool) -> list[Block]:
        title = heading(self.write.text(f"{name}.title"))
        return [title, self.write.text(f"{name}.directions"), *body(count, solved)]

    def _comparing(self) -> Sheet:
        """Returns the page of comparisons, which ends with a mistake to find."""
        pairs = self._pairs(self._measure.comparisons, "compare")
        mistake = self._reasoning.mistake("practice", unlike=pairs)
        fullness = _ever_fewer(len(pairs), len(mistake))
        if mistake:
            fullness.append((min(len(pairs), _FEWEST), 0))

        def body(count: int, after: int, solved: bool) -> list[Block]:
            asked = Comparisons(
                tasks.comparisons(self.write, pairs[:count], self._circling, solved)
            )
            return [tasks.legend(self.write), asked, *_numbered(mistake[:after], count, solved)]

        masthead = self._masthead("compare", self._comparing_directions())
        return self._sheet("practice-2", masthead, "third", fullness, body)

    def _ordering(self) -> Sheet:
        """Returns the page of ordering, which goes on to a number line and a story."""
        size = self._measure.in_order
        sets = practice.orderings(
            self._books, size, _ORDERINGS, self._rng("order"), self._can_compare
        )
        others = [*self._reasoning.number_line("practice"), *self._reasoning.story("practice")]

        def body(count: int, after: int, solved: bool) -> list[Block]:
            blocks: list[Block] = []
            for number, faces in enumerate(sets[:count], 1):
                is_example = self._is_young and number == 1 and count > 1
                task = tasks.ordering(self.write, number, faces, solved or is_example)
                blocks.append(replace(task, is_example=is_example))
            return [*blocks, *_numbered(others[:after], count, solved)]

        drafts = _YOUNG_ORDER_PAGE if self._is_young else _ORDER_PAGE
        fullness = _at_most(drafts, len(sets), len(others))
        return self._sheet("practice-3", self._masthead("order"), "fourth", fullness, body)

    def _drawing(self) -> Sheet:
        """Returns kindergarten's page for drawing numbers, which goes on to a number line."""
        line = self._reasoning.number_line("practice")

        def body(count: int, after: int, solved: bool) -> list[Block]:
            rows = []
            for number, question in enumerate(self.drawings[:count], 1):
                is_example = number == 1 and count > 1
                task = tasks.number_task(self.write, number, question, solved or is_example)
                rows.append(replace(task, is_example=is_example))
            drawings = Questions((), tuple(rows), roomy=True, large=True)
            return [drawings, *_numbered(line[:after], count, solved)]

        fullness = _at_most(_DRAW_PAGE, len(self.drawings), len(line))
        return self._sheet("practice-3", self._masthead("draw"), "fourth", fullness, body)

    def homework(self) -> Sheet:
        """Returns a page that needs no cards: comparisons, a story, a number line and a mistake."""
        in_class = self._pairs(self._measure.comparisons, "compare")
        pairs = self._pairs(2 * len(in_class), _HOMEWORK)
        pairs = practice.unlike_first(pairs, in_class)[: _HOMEWORK_PAGE[0][0]]
        others = [
            *self._reasoning.story(_HOMEWORK),
            *self._reasoning.number_line(_HOMEWORK),
            *self._reasoning.mistake(_HOMEWORK, unlike=pairs),
        ]

        def body(count: int, after: int, solved: bool) -> list[Block]:
            asked = Comparisons(
                tasks.comparisons(self.write, pairs[:count], self._circling, solved)
            )
            examples = [tasks.samples(self.write)] if self._is_young else []
            return [*examples, asked, *_numbered(others[:after], count, solved)]

        directions = self.write.text(f"compare.{self._comparing_directions()}")
        masthead = Masthead(self.title(_HOMEWORK), (directions,), "mascot")
        fullness = _at_most(_HOMEWORK_PAGE, len(pairs), len(others))
        return self._sheet(_HOMEWORK, masthead, "primary", fullness, body)

    def _sheet(
        self, name: str, masthead: Masthead, hue: Hue, fullness: list[Fullness], body: PageBody
    ) -> Sheet:
        """Returns a sheet and its key, in drafts with ever fewer tasks, so that one will fit."""

        def drafts(top: Block, handout: Handout, solved: bool) -> OneOf:
            pages = ((top, masthead, *body(*counts, solved), _FOOT) for counts in fullness)
            return OneOf(tuple(Section(blocks, hue, handout) for blocks in pages))

        name_line = NameLine(*map(self.write.answer_line, ("name", "date")))
        for_children = Handout(per=Per.CHILD, called=name, goes_home=name == _HOMEWORK)
        key_tag = KeyTag(self.write.text("example" if name.startswith("record") else "key"))
        for_teacher = Handout(called=name)
        page = drafts(name_line, for_children, solved=False)
        return Sheet(page, drafts(key_tag, for_teacher, solved=True), self._measure.size)

    def _pairs(self, count: int, purpose: str) -> list[Pair]:
        return practice.comparisons(self._books, count, self._rng(purpose), self._can_compare)

    def title(self, name: str) -> Text:
        return heading(self.write.text(f"{name}.title"), 1)

    def _masthead(self, name: str, directions: str = "directions") -> Masthead:
        return Masthead(self.title(name), (self.write.text(f"{name}.{directions}"),), "mascot")

    def _comparing_directions(self) -> str:
        return "circle" if self._circling else "directions"

    def _rng(self, purpose: str) -> Random:
        return questions_rng(self._deck, purpose)


def _ever_fewer(most: int, after: int = 0) -> list[Fullness]:
    return [(count, after) for count in range(most, min(most, _FEWEST) - 1, -1)]


def _at_most(drafts: Iterable[Fullness], main: int, after: int) -> list[Fullness]:
    """Returns the drafts, cut down to the tasks that a deck has, and none twice."""
    return list(dict.fromkeys((min(one, main), min(other, after)) for one, other in drafts))


def _numbered(writers: Iterable[TaskWriter], before: int, solved: bool) -> list[Block]:
    """Returns the tasks, numbered on from so many others."""
    return [write(number, solved) for number, write in enumerate(writers, before + 1)]
