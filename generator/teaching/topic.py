"""A subject that decks can teach. The shared code asks it for all that depends on the subject."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, ClassVar

from generator.model.deck import Book
from generator.model.faces import Face, Reading
from generator.model.language import Language
from generator.model.school import SchoolYear
from generator.model.values import json_value
from generator.rules.needs import Clues, Steps
from generator.teaching.misconceptions import MORE_LESS, SWAPPED_SIGNS, Mistakes
from generator.teaching.number_lines import LineScale, decimal_lines, fraction_lines
from generator.teaching.plans import Curriculum, NumberChooser, StandIns
from generator.teaching.questions import (
    Compare,
    NumberQuestion,
    Parts,
    Question,
    Verdict,
    right_answer,
)
from generator.teaching.scope import Scope
from generator.teaching.stories import Story, comparing_stories
from generator.teaching.worksheets import neighbours
from generator.writing.forms import Forms

if TYPE_CHECKING:
    from generator.outline.blocks import Blocks
    from generator.teaching.reasons import Reasons
    from generator.teaching.tasks import PageWriter, Tasks


@dataclass(frozen=True)
class Topic(ABC):
    """A subject, such as place value. It holds no state, so any two of one class are equal.

    Each of its larger parts is a module, which it imports when it is first asked for.

    A deck holds only its topic's name. Machinery has the topic as `choices.topic` while loading,
    `write.topic` in a document, and `ticket.topic` while marking.
    """

    name: ClassVar[str]  # as in `Deck.topic`
    forms: ClassVar[Forms]
    # The years that teach it, by language code. With none, it is taught in every year.
    years: ClassVar[Mapping[str, Sequence[SchoolYear]]] = {}
    # The deck keys that only it has, each a `Key` of `loading/shapes.py`.
    keys: ClassVar[Mapping[str, Any]] = {}
    # Its `topic-NAME.yaml` files of texts, if not just the one of its own name. The last wins.
    text_files: ClassVar[tuple[str, ...]] = ()
    # The topics whose typed numbers may stand in a list with its own (`loading/list_topics.py`).
    also_reads: ClassVar[tuple[str, ...]] = ()
    # Whether JSON has 3/4 and not 0.75, and sentences set their fractions stacked.
    # `validation/stacked_fractions.py` reads those back by position.
    values_are_fractions: ClassVar[bool] = False

    @abstractmethod
    def read_numeral(self, text: str, language: Language) -> Fraction:
        """Returns a value that was typed as `forms.numeral` writes it, or raises `Refusal`."""

    @abstractmethod
    def read_text(self, text: str, language: Language) -> Reading:
        """Returns the value and the possible forms of a face's text, or raises `Refusal`."""

    @abstractmethod
    def curriculum(self) -> Curriculum:
        """Returns what it teaches in each grade."""

    @abstractmethod
    def number_chooser(self) -> NumberChooser:
        """Returns the function that chooses a deck's numbers."""

    @abstractmethod
    def stand_ins(self) -> StandIns:
        """Returns what replaces a form that cannot show a number well."""

    @abstractmethod
    def mistakes(self) -> Mistakes:
        """Returns its misconceptions, and the lessons that mend them."""

    @abstractmethod
    def question_kinds(self) -> Mapping[str, type[NumberQuestion]]:
        """Returns the class of each kind of question about one number that its tickets ask."""

    @abstractmethod
    def tasks(self) -> Tasks:
        """Returns its share of the tickets, the worksheets and the groups' pages."""

    @abstractmethod
    def reasons(self) -> Reasons:
        """Returns its ways to say why one value is greater than another."""

    def recognises(self, text: str) -> bool:
        """Says whether a typed number is written as only this topic writes them, such as 3/4.

        Every list is shown to every topic, so this must be quick and import nothing.
        """
        return False

    def typed_card(self, text: str, language: Language) -> Face | None:
        """Returns the card for a list's item that `read_numeral` has read, such as `6 x 4`.

        It is None for an item that is only a value.
        """
        return None

    def with_chosen_faces(
        self, books: tuple[Book, ...], scope: Scope, grade: int | None, language: Language
    ) -> tuple[Book, ...]:
        """Chooses the faces that depend on the deck, such as 6 × 4 beside 3 × 8. Typed ones stay.

        `scope` is that of the deck's year and level, or of its books if it has no grade.
        """
        return books

    def in_sentence(self, face: Face, language: Language) -> str:
        """Returns what a sentence or a caption calls a face: `2/4` for two fourths, not `1/2`.

        It is the face's value as a numeral, unless the topic's mistakes depend on what is shown.
        """
        return self.forms.numeral(face.value, language)

    def number_on(self, face: Face, language: Language) -> str:
        """Returns the number that a child reads off a face: `13` for 8 + 5, `6/8` for 6/8."""
        return self.forms.numeral(face.value, language)

    def json_value(self, value: Fraction) -> str:
        """Returns a value as programs are given it."""
        return json_value(value, self.values_are_fractions)

    def clues(self) -> Clues | None:
        """Returns its clues about a hidden value. Without them it has no Mystery Number."""
        return None

    def steps(self) -> Steps | None:
        """Returns its steps from one value to the next. Without them it has no loop."""
        return None

    def is_within_grade(self, one: Fraction, other: Fraction, grade: int) -> bool:
        """Says whether the grade has learned to compare two values with no cards or key to help."""
        return True

    def number_lines(self, values: Sequence[Fraction]) -> list[LineScale]:
        """Returns the number lines on which practice may place some of these values."""
        return fraction_lines(values) if self.values_are_fractions else decimal_lines(values)

    def stories(self, values: Sequence[Fraction], grade: int) -> list[Story]:
        """Returns the story problems that practice may tell about these rising values."""
        return comparing_stories(neighbours(values, partial(self.is_within_grade, grade=grade)))

    def key_pages(self, write: PageWriter) -> Blocks:
        """Returns what ends each table's answer key, such as a fraction wall.

        Blocks of a topic's own need a layout in `kit/pages.py`.
        """
        return ()

    def sentence_frames(self, write: PageWriter, voice: str) -> Blocks:
        """Returns the guide's sentences for children to finish. `voice` goes with their age."""
        return write.blocks(f"frames.{voice}")

    def richness(self, value: Fraction) -> int:
        """Says how much there is to read in a value. The guide shows off a rich one."""
        return 0

    def look_of(self, value: Fraction) -> Hashable:
        """Returns the same for values that look alike. The guide's examples have several looks."""
        return value

    def reteaching_flaws(self, misconception: str, question: Question) -> tuple[int, ...]:
        """Returns a sort key that puts first the questions which suit a misconception's lesson."""
        return ()

    def wrong_answers(self, misconception: str, question: Question) -> tuple[Verdict | Parts, ...]:
        """Returns every wrong answer that a misconception leads to, the likeliest first."""
        return _wrong_answers(self, misconception, question)

    def answer_of(self, misconception: str, question: Question) -> Verdict | Parts:
        """Returns the likeliest answer of a child with a misconception. It may be the right one."""
        return (*self.wrong_answers(misconception, question), right_answer(question))[0]


@lru_cache(maxsize=4096)
def _wrong_answers(
    topic: Topic, misconception: str, question: Question
) -> tuple[Verdict | Parts, ...]:
    mistakes = topic.mistakes()
    answers: Sequence[Verdict | Parts]
    if not isinstance(question, Compare):
        answers = mistakes.wrong_numbers(misconception, question)
    elif misconception in (SWAPPED_SIGNS, MORE_LESS):
        answers = [-question.verdict]
    elif misconception in mistakes.NUMBER_MISTAKES:
        answers = []
    else:
        answers = [mistakes.BY_ID[misconception].judge(question.left, question.right)]
    return tuple(answer for answer in answers if answer != right_answer(question))
