"""Fractions as a `Topic`: where each of its parts is. The slow ones are imported late."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from generator.forms.fraction_terms import terms_of
from generator.forms.fraction_text import MIXED
from generator.forms.fraction_text.read import read_text
from generator.forms.fraction_text.write import write_terms
from generator.model.deck import Book
from generator.model.faces import Face, Reading
from generator.model.language import Language
from generator.rules.needs import Clues, Steps
from generator.teaching.misconceptions import Mistakes
from generator.teaching.plans import Curriculum, NumberChooser, StandIns
from generator.teaching.questions import Compare, NumberQuestion, Question
from generator.teaching.scope import Scope
from generator.teaching.topic import Topic
from generator.topics.fractions import curriculum, faces
from generator.topics.fractions.forms import FORMS
from generator.topics.fractions.questions import KINDS, FractionQuestion

if TYPE_CHECKING:
    from generator.outline.blocks import Blocks
    from generator.teaching.reasons import Reasons
    from generator.teaching.tasks import PageWriter, Tasks

_MOST_FOLDS = 8
_FRACTION = re.compile(r"\d\s*/\s*\d")


class Fractions(Topic):
    """Fractions and mixed numbers, from grade 3 to grade 5."""

    name = "fractions"
    forms = FORMS
    years = curriculum.YEARS
    values_are_fractions = True

    def recognises(self, text: str) -> bool:
        return _FRACTION.search(text) is not None

    def read_numeral(self, text: str, language: Language) -> Fraction:
        return read_text(text, language)[0]

    def read_text(self, text: str, language: Language) -> Reading:
        return read_text(text, language)

    def typed_card(self, text: str, language: Language) -> Face | None:
        value, forms = read_text(text, language)
        is_mixed = MIXED in forms and FORMS.can_show(value, MIXED)
        form = MIXED if is_mixed else FORMS.plainest(forms - {MIXED})
        shown = FORMS.typed_face(text, value, form, language).shown
        if shown == FORMS.numeral_face(value, language).shown:
            return None
        return replace(FORMS.face_showing(value, form, shown, language), typed=True)

    def with_chosen_faces(
        self, books: tuple[Book, ...], scope: Scope, grade: int | None, language: Language
    ) -> tuple[Book, ...]:
        return faces.with_chosen_faces(books, scope, grade, language)

    def in_sentence(self, face: Face, language: Language) -> str:
        return write_terms(terms_of(face), language)

    def number_on(self, face: Face, language: Language) -> str:
        return self.in_sentence(face, language)

    def curriculum(self) -> Curriculum:
        return curriculum

    def number_chooser(self) -> NumberChooser:
        from generator.topics.fractions import chooser

        return chooser.choose_numbers

    def stand_ins(self) -> StandIns:
        return faces

    def mistakes(self) -> Mistakes:
        from generator.topics.fractions import mistakes

        return mistakes

    def question_kinds(self) -> Mapping[str, type[NumberQuestion]]:
        return dict.fromkeys(KINDS, FractionQuestion)

    def tasks(self) -> Tasks:
        from generator.topics.fractions import tasks

        return tasks

    def reasons(self) -> Reasons:
        from generator.topics.fractions.reasons import REASONS

        return REASONS

    def clues(self) -> Clues:
        from generator.topics.fractions import clues

        return clues

    def steps(self) -> Steps:
        from generator.topics.fractions import steps

        return steps

    def is_within_grade(self, one: Fraction, other: Fraction, grade: int) -> bool:
        """Beginners need a shared numerator or denominator, or a whole number on one side."""
        if grade >= curriculum.FIRST_GRADE_OF_ANY_PAIR:
            return True
        share_a_term = one.numerator == other.numerator or one.denominator == other.denominator
        return share_a_term or 1 in (one.denominator, other.denominator)

    def key_pages(self, write: PageWriter) -> Blocks:
        from generator.topics.fractions.wall import fraction_wall

        return fraction_wall(write)

    def reteaching_flaws(self, misconception: str, question: Question) -> tuple[int, ...]:
        """Prefers the misconception's classic pairs, in parts that a strip can be folded into."""
        mistakes = self.mistakes()
        if not isinstance(question, Compare):
            return question.number > 1, question.operand.denominator
        if misconception not in mistakes.BY_ID:
            return ()
        flaws = mistakes.example_flaws(mistakes.BY_ID[misconception], question).serious
        return *flaws, max(terms_of(face).denominator for face in question) > _MOST_FOLDS

    def richness(self, value: Fraction) -> int:
        """Prefers a fraction below 1 with large parts, which has equivalents to show."""
        return -value.denominator if 1 < 2 * value < 2 else -100

    def look_of(self, value: Fraction) -> int:
        return value.denominator


FRACTIONS = Fractions()
