"""Chooses and writes a deck's number lines, mistakes to find and story problems."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from random import Random
from typing import NamedTuple

from generator.documents.student import practice, tasks
from generator.documents.writer import Writer
from generator.model.deck import Book
from generator.model.faces import Face, Pair
from generator.model.worksheets import SIGNS
from generator.outline.blocks import Block, literal
from generator.outline.pictures import AnswerLine, Marking
from generator.outline.tasks import (
    FindMistake,
    NumberLine,
    Placing,
    Statement,
    StoryProblem,
    WritingLines,
)
from generator.teaching.misconceptions import SIGN_SWAPPER, Misconception
from generator.teaching.number_lines import LineScale
from generator.teaching.stories import COMPARING, Story
from generator.teaching.worksheets import (
    FIRST_READING_GRADE,
    needs_reading,
    neighbours,
    questions_rng,
)

# Writes a task, given its number on the page and whether it is for the key.
TaskWriter = Callable[[int, bool], Block]

_PAGES = ("practice", "homework")
_SAMPLE = 24  # of a deck's numbers, which is plenty to choose a task from
_PLACED = 3
_FEWEST_PLACED = 2
_CHOICES_ON_ONE_LINE = 6
_CLOSEST_PLACES = Fraction(1, 16)  # of the line; closer than this, two lines would be as one
_WELL_APART = Fraction(1, 5)  # of the line
_RIGHT_STATEMENTS = 2
_SHORT_FACE = 9  # letters


class _Placement(NamedTuple):
    """A line with the numbers to place on it. So many of those are `own` numbers of the deck."""

    scale: LineScale
    values: list[Fraction]
    own: int

    @property
    def is_spread(self) -> bool:
        """Says whether the numbers lie along the line, and do not crowd one part of it."""
        length = self.scale.end - self.scale.start
        return max(self.values) - min(self.values) >= 2 * _WELL_APART * length


class _Mistake(NamedTuple):
    """Comparisons with a verdict on each. One verdict is that of a child with a misconception."""

    verdicts: list[tuple[Pair, int]]
    wrong: Pair
    misconception: str


class ReasoningTasks:
    """Each method returns one task for a page, `practice` or `homework`, or none if none suits.

    The two pages get different tasks wherever the deck has enough numbers.
    """

    def __init__(self, write: Writer, books: Sequence[Book]) -> None:
        self._write = write
        self._grade = write.deck.worksheet_grade
        self._books = books
        self._can_compare = partial(write.topic.is_within_grade, grade=self._grade)

    def number_line(self, page: str) -> list[TaskWriter]:
        """In class the line holds most of the deck's numbers. At home it has other steps."""
        if not self._placements:
            return []
        in_class = self._placements[0]

        def likeness(other: _Placement) -> tuple[bool, int]:
            shared = set(other.values) & set(in_class.values)
            return other.scale.step == in_class.scale.step, len(shared) // _FEWEST_PLACED

        chosen = in_class if page == _PAGES[0] else min(self._placements, key=likeness)
        return [partial(_placing, self._write, chosen)]

    def mistake(self, page: str, unlike: Sequence[Pair]) -> list[TaskWriter]:
        """Its comparisons are, if possible, `unlike` these. Kindergarten has no signs to check."""
        if not self._grade:
            return []
        exposed = self._exposures
        misconception, pairs = exposed[_PAGES.index(page) % len(exposed)]
        rng = self._rng(f"mistake {page}")
        pairs = practice.unlike_first(rng.sample(pairs, len(pairs)), unlike)
        plainest = min(pairs, key=partial(self._drawbacks, misconception))
        left, right = plainest[:: rng.choice((1, -1))]
        wrong = (left, right)
        verdicts = [(wrong, misconception.judge(left, right))]
        verdicts += self._right_statements(verdicts[0], unlike, rng)
        if len(verdicts) < _RIGHT_STATEMENTS + 1:
            return []
        rng.shuffle(verdicts)
        return [partial(_find_mistake, self._write, _Mistake(verdicts, wrong, misconception.id))]

    def story(self, page: str) -> list[TaskWriter]:
        """In class a story compares, and at home it has something to work out."""
        stories = self._write.topic.stories(self._values, self._grade)
        self._rng(f"story {page}").shuffle(stories)
        stories.sort(key=lambda story: (story.kind in COMPARING) != (page == _PAGES[0]))
        return [partial(_story_problem, self._write, story) for story in stories[:1]]

    @cached_property
    def _sample(self) -> Sequence[Book]:
        """A run of neighbours from a large deck, or else all of its books."""
        start = self._rng("sample").randint(0, max(0, len(self._books) - _SAMPLE))
        return self._books[start : start + _SAMPLE]

    @property
    def _values(self) -> list[Fraction]:
        return [book.value for book in self._sample]

    @cached_property
    def _placements(self) -> list[_Placement]:
        """Each line that has enough to place, those with most of the deck's numbers first."""
        topic = self._write.topic
        rng = self._rng("number lines")
        on_ticks = self._grade < FIRST_READING_GRADE or topic.values_are_fractions
        scales = topic.number_lines(self._values)
        if len(scales) == 1:  # then the two pages differ only in what is placed
            scales *= _CHOICES_ON_ONE_LINE
        found = [_placement(scale, self._values, on_ticks, rng) for scale in scales]
        found = [one for one in found if len(one.values) >= _FEWEST_PLACED]
        found = [one for one in found if one.is_spread] or found
        rng.shuffle(found)
        return sorted(found, key=lambda one: (-len(one.values), -one.own))

    @cached_property
    def _exposures(self) -> list[tuple[Misconception, list[Pair]]]:
        """Each misconception with the pairs that it gets wrong, those with a good pair first."""
        mistakes = self._write.topic.mistakes()
        exposures = mistakes.exposures(self._sample, self._write.deck.language)
        suitable = {name: self._comparable(pairs) for name, pairs in exposures.items()}
        found = [(mistakes.BY_ID[name], pairs) for name, pairs in suitable.items() if pairs]
        self._rng("misconceptions").shuffle(found)
        found.sort(key=lambda each: min(self._drawbacks(each[0], pair) for pair in each[1]))
        low, high = (self._short_face(book) for book in self._sample[:2])
        return found or [(SIGN_SWAPPER, [(low, high)])]

    def _right_statements(
        self, wrong: tuple[Pair, int], unlike: Sequence[Pair], rng: Random
    ) -> list[tuple[Pair, int]]:
        """Returns true comparisons. One has the wrong one's sign, so that the sign is no clue."""
        wrong_pair, wrong_verdict = wrong
        faces = [self._short_face(book, like=wrong_pair) for book in self._sample]
        by_value = {face.value: face for face in faces}
        next_up = neighbours(self._values, self._can_compare)
        near = [(by_value[low], by_value[high]) for low, high in next_up]
        near += self._comparable(zip(faces, faces[2:], strict=False))
        near = list(dict.fromkeys(near))
        rng.shuffle(near)
        taken = {face.value for face in wrong_pair}
        near = [pair for pair in near if {face.value for face in pair} != taken]
        right = []
        signs = (wrong_verdict or 1, -(wrong_verdict or 1))
        for (low, high), sign in zip(practice.unlike_first(near, unlike), signs, strict=False):
            right.append(((high, low) if sign == 1 else (low, high), sign))
        return right

    def _drawbacks(self, misconception: Misconception, pair: Pair) -> tuple[int, ...]:
        """Returns a sort key for a mistake. The only `=` of three would be found at a glance."""
        if misconception is SIGN_SWAPPER:  # which any pair shows
            return ()
        flaws = self._write.topic.mistakes().example_flaws(misconception, pair)
        return misconception.judge(*pair) == 0, _is_long(pair), *flaws.serious[:1]

    def _comparable(self, pairs: Iterable[Pair]) -> list[Pair]:
        return [pair for pair in pairs if self._can_compare(pair[0].value, pair[1].value)]

    def _short_face(self, book: Book, like: Sequence[Face] = ()) -> Face:
        """Returns the book's face in the form of one of those that it is `like`, or its numeral."""
        forms = [face.form for face in like if face.text]
        own = [face for face in book.faces if face.form in forms and not _is_long((face,))]
        numeral = self._write.forms.numeral_face(book.value, self._write.deck.language)
        return self._rng(f"face {book.value}").choice(own or [numeral])

    def _rng(self, purpose: str) -> Random:
        return questions_rng(self._write.deck, purpose)


def _is_long(faces: Sequence[Face]) -> bool:
    """Says whether one of the faces is a picture, or has words or many letters."""
    return any(
        not face.text or needs_reading(face) or len(face.text) > _SHORT_FACE for face in faces
    )


def _placement(
    scale: LineScale, values: Sequence[Fraction], on_ticks: bool, rng: Random
) -> _Placement:
    """Chooses what to place on a line: the deck's numbers, and then any others at its ticks."""
    labelled = scale.labelled
    ticks = [tick for tick in scale.ticks if tick not in labelled and tick <= max(values)]
    least_gap = min(_CLOSEST_PLACES * (scale.end - scale.start), scale.step)
    own = [value for value in values if scale.start < value < scale.end]
    own = [value for value in own if value in ticks or not on_ticks]
    # A number just beside a label would be placed on the label.
    own = [value for value in own if all(2 * abs(value - one) >= least_gap for one in labelled)]
    chosen: list[Fraction] = []
    candidates = [*rng.sample(own, len(own)), *rng.sample(ticks, len(ticks))]
    for gap, value in product((_WELL_APART * (scale.end - scale.start), least_gap), candidates):
        if len(chosen) < _PLACED and all(abs(value - other) >= gap for other in chosen):
            chosen.append(value)
    # Two neighbours change places, so the order is no answer and no line has far to run.
    chosen.sort()
    if len(chosen) > 1:
        first = rng.randrange(len(chosen) - 1)
        chosen.insert(first, chosen.pop(first + 1))
    return _Placement(scale, chosen, len(set(chosen) & set(own)))


def _placing(write: Writer, placement: _Placement, number: int, solved: bool) -> Placing:
    scale = placement.scale
    tiles = tuple(map(write.numeral_tile, placement.values))
    own_tasks = write.topic.tasks()
    pool = own_tasks.number_pool(write.deck)
    if pool.sets_facts or pool.places_stand_ins:
        faces = (own_tasks.stand_in(value, write.deck) for value in placement.values)
        tiles = tuple(map(write.tile, faces))
    line = NumberLine(scale.steps, alt=str(write.text("line.alt", count=scale.steps)))
    links = [
        Marking((tile, line), alt=str(write.text("line.link", number=tile.face.value)))
        for tile in tiles
    ]
    length = scale.end - scale.start
    return Placing(
        write.label(number),
        write.text("line.directions"),
        tiles,
        line,
        labels=tuple(literal(write.numeral(value)) for value in scale.labelled),
        links=tasks.drawn_links(write, links, solved),
        places=tuple(float((value - scale.start) / length) for value in placement.values),
    )


def _find_mistake(write: Writer, mistake: _Mistake, number: int, solved: bool) -> FindMistake:
    statements = []
    for (left, right), verdict in mistake.verdicts:
        sign = literal(SIGNS[verdict])
        statements.append(
            Statement(write.tile(left, both=True), sign, write.tile(right, both=True))
        )
    writes = write.deck.worksheet_grade >= FIRST_READING_GRADE
    name = str(write.other("rules").player(2))
    prompt = write.text("mistake.write" if writes else "mistake.tell", name=name)
    asked = write.label(number), prompt, tuple(statements)
    if not solved:
        lines = WritingLines(tuple(write.blank() for _ in statements)) if writes else None
        return FindMistake(*asked, rings=(), lines=lines)
    wrong = statements[[pair for pair, _ in mistake.verdicts].index(mistake.wrong)]
    sides = (wrong.left, wrong.right)
    ring = write.ring(wrong, f" {wrong.sign} ".join(one.face.text or one.alt for one in sides))
    lesser, greater = sorted((one.face for one in sides), key=lambda face: face.value)
    cause = write.other("misconceptions").text(mistake.misconception)
    return FindMistake(
        *asked,
        rings=(ring,),
        reason=write.topic.reasons().on_a_key(write, greater, lesser),
        cause=write.text("mistake.cause", cause=cause),
    )


def _story_problem(write: Writer, story: Story, number: int, solved: bool) -> StoryProblem:
    one, other = (str(write.other("rules").player(seat)) for seat in (0, 1))
    key = f"story.{story.setting}.{story.kind}"
    told = write.text(key, one=one, other=other, first=story.first, second=story.second)
    first = write.numeral(story.first)
    second = write.numeral(story.second)
    if story.kind in COMPARING:
        is_greater = story.first > story.second
        work = f"{first} {SIGNS[1 if is_greater else -1]} {second}"
        answer = one if is_greater == (story.kind == "greater") else other
    else:
        sign, result = {
            "more": ("+", story.first + story.second),
            "fewer": ("−", story.first - story.second),
            "times": (write.deck.language.times_sign, story.first * story.second),
            "shared": (write.deck.language.divide_sign, story.first / story.second),
        }[story.kind]
        answer = write.numeral(result)
        work = f"{first} {sign} {second} = {answer}"
    is_young = write.deck.worksheet_grade < FIRST_READING_GRADE
    how = write.text("story.draw" if is_young else "story.show")
    return StoryProblem(
        write.label(number),
        told,
        AnswerLine(how, write.blank(work, solved)),
        AnswerLine(write.text("story.answer"), write.blank(answer, solved)),
    )
