"""The tickets repeat nothing and give nothing away, and their keys tell children apart."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, groupby

import pypdfium2
import pytest

from generator.documents.student.diagnosis import diagnosis
from generator.documents.student.ticket_pages import ticket_sheets
from generator.documents.writer import Writer
from generator.kit.drawing import outline_part
from generator.kit.opening import load_deck
from generator.kit.parts import STUDENT_PAGES
from generator.kit.tickets import tickets_of
from generator.outline.blocks import Text, find
from generator.outline.pictures import Tile
from generator.teaching.diagnosis import diagnose
from generator.teaching.tickets import Ticket
from generator.topics.place_value.topic import PLACE_VALUE
from generator.validation.pages import Pdf
from tests.support.classes import sitting_of, typed_answers
from tests.support.deck_files import DIGITS, TUG, load, place_value_decks
from tests.support.sampling import mostly_slow
from tests.support.values import figures
from tests.support.worksheets import (
    built,
    diagnoses_of,
    faults_of,
    odd_deck,
    page_of,
    page_texts,
    render_student_pages,
)

VERDICTS = {"<": -1, "=": 0, ">": 1, "R": -1, "L": 1}
OWN = TUG + "numbers: [305, 350, 35, 53, 503, 530, 98, 102, 417, 470]\n"
ODD = {
    "repeated digits": TUG + "numbers: [33, 44, 55, 333, 444, 555, 777, 888]\n",
    "two numbers": TUG + "numbers: [98, 102]\nforms: [standard]\n",
    "three and seven": TUG + "numbers: [3, 7]\ngrade: k\n",
    "teens": TUG + "numbers: [11, 12, 13]\ngrade: 1\n",
    "round hundreds": TUG + "numbers: [100, 200, 300]\n",
    "tenths": TUG + "numbers: [0.1, 0.5]\n",
    **{f"digits in grade {grade}": f"{DIGITS}grade: {grade}\n" for grade in "k12345"},
    **{f"odd {seed}": odd_deck(seed) for seed in range(12)},
}
every_deck = pytest.mark.parametrize("name", [*place_value_decks(), *ODD])


@cache
def deck_named(name):
    return load(ODD[name]) if name in ODD else load_deck(name)


@cache
def tickets_named(name):
    return tickets_of(deck_named(name))


def numbers_of(ticket):
    """The numbers of each question."""
    pairs = [frozenset(face.value for face in pair) for pair in ticket.pairs]
    return pairs + [frozenset({question.number}) for question in ticket.others]


def verdicts(pairs):
    return [(a.value > b.value) - (a.value < b.value) for a, b in pairs]


def is_other_form(face):
    return face.form != "standard" or bool(face.value % 1 and face.text.endswith("0"))


def printed_patterns(keys, version):
    """The right answers, and each named row with its gaps filled from them."""
    with Pdf("keys", keys) as pdf:
        lines = pdf.page(page_of(keys, f"Exit ticket {version}")).whole.lines()
    header = next(line for line in lines if line.runs[0].text == "Question")
    runs = [run for line in lines[lines.index(header) + 1 :] for run in line.runs]
    runs = runs[: next(at for at, run in enumerate(runs) if run.text == "Question")]
    rows = {}
    for name in (run for run in runs if run.origin[0] == header.runs[0].origin[0]):
        rows[name.text] = [
            next((VERDICTS[run.text] for run in runs if _in_cell(run, name, number)), None)
            for number in header.runs[1:]
        ]
    right = rows.pop("Right answer")
    return right, {
        name: [a if b is None else b for a, b in zip(right, row, strict=True)]
        for name, row in rows.items()
    }


def _in_cell(run, name, number):
    across, up = run.box.center[0] - number.box.center[0], run.box.center[1] - name.box.center[1]
    return abs(across) < 8 and abs(up) < 7


@every_deck
def test_no_question_is_asked_twice_in_any_form_on_either_ticket(name):
    first, second = tickets_named(name)
    asked = numbers_of(first) + numbers_of(second)
    assert len(set(asked)) == len(asked)
    assert len(first.questions) == len(second.questions) >= 7


@every_deck
def test_nothing_on_a_ticket_answers_one_of_its_questions(name):
    for ticket in tickets_named(name):
        # A number that is compared only once can neither predict an answer nor link two.
        compared = Counter(
            n for numbers in numbers_of(ticket)[: len(ticket.pairs)] for n in numbers
        )
        if max(compared) == 10:  # the only number of two digits, which is needed twice
            assert compared.pop(10) == 2
        assert set(compared.values()) == {1}
        spelt_out = {face.value for pair in ticket.pairs for face in pair if is_other_form(face)}
        for question in ticket.others:
            assert spelt_out.isdisjoint({question.number, sum(question.parts)})
        for one, other in combinations(ticket.others, 2):
            assert {one.number, sum(one.parts)}.isdisjoint({other.number, sum(other.parts)})
        assert not {frozenset({2, 5}), frozenset({3}), frozenset({1, 6})} & set(numbers_of(ticket))


@every_deck
def test_no_form_or_position_gives_an_answer_away(name):
    first, second = tickets_named(name)
    assert verdicts(first.pairs) != verdicts(second.pairs)
    for ticket in (first, second):
        answers = verdicts(ticket.pairs)
        assert answers.count(0) == 1 and abs(sum(answers)) <= 1
        assert max(len(list(run)) for _, run in groupby(answers)) <= 3
        mixed = [pair for pair in ticket.pairs if any(map(is_other_form, pair))]
        assert set(verdicts(mixed)) == {-1, 0, 1}
        numeral_first = [sorted(pair, key=is_other_form) for pair in mixed]
        assert set(verdicts(numeral_first)) == {-1, 0, 1}
        for form in {other.form for _, other in numeral_first}:
            own = verdicts(pair for pair in numeral_first if pair[1].form == form)
            assert len(own) == 1 or len(set(own)) > 1


@every_deck
def test_two_questions_show_face_value_and_two_the_wrong_place(name):
    for ticket in tickets_named(name):
        kinds = Counter(question.kind for question in ticket.others)
        if kinds["draw"]:
            assert ticket.grade == 0 and len(ticket.others) == 2
            continue
        assert kinds["value"] + kinds["expand"] >= 2 and kinds["more"] + kinds["less"] >= 2
        for question in ticket.others:
            assert question.parts[0] != question.operand or question.kind != "value"
            assert question.operand != 1 or question.kind == "value"


@pytest.mark.parametrize("name", [name for name in place_value_decks() if "-k" not in name])
def test_each_misconception_gets_two_comparisons_wrong_in_a_pattern_of_its_own(name):
    for ticket in tickets_named(name):
        right = verdicts(ticket.pairs)
        patterns = []
        for child in diagnoses_of(deck_named(name)):
            given = [child.judge(*pair) for pair in ticket.pairs]
            wrong = sum(a != b for a, b in zip(given, right, strict=True))
            # Eight comparisons are too few for this deck's ten misconceptions.
            assert wrong >= (1 if name == "grade-5-stretch" else 2), child.id
            patterns.append(tuple(given))
        assert len(set(patterns)) == len(patterns)


@pytest.mark.parametrize("name", ["grade-2", "ones-tens-hundreds", "digits in grade 2"])
def test_grade_2_has_words_and_blocks_on_each_ticket(name):
    for ticket in tickets_named(name):
        assert {"words", "blocks"} <= {face.form for pair in ticket.pairs for face in pair}


@pytest.mark.parametrize("week", range(1, 5))
def test_up_to_ten_a_child_who_takes_nine_for_more_than_ten_is_not_called_secure(week):
    deck = load(f"extends: grade-k-support\nweek: {week}\n")
    for ticket in tickets_of(deck):
        sitting = sitting_of(ticket, typed_answers(ticket, ["first-digit"]))
        assert diagnose(sitting, deck.language).id == "first-digit"


@pytest.mark.parametrize("seed", range(6))
def test_kindergarten_compares_two_teens_and_keeps_to_twenty(seed):
    for ticket in tickets_of(load(f"extends: grade-k\nseed: {seed}\n")):
        assert any(len(two) == 2 and two <= set(range(11, 20)) for two in numbers_of(ticket))
        assert max(map(max, numbers_of(ticket))) <= 20
        assert all(11 <= question.number <= 15 for question in ticket.others)


@pytest.mark.parametrize(
    ("grade", "lowest", "highest"),
    [("k", 0, 10), (1, 0, 99), (3, 100, 9999), (4, 10_000, 1_000_000), (5, 0, 10)],
)
def test_the_digit_decks_tickets_and_practice_follow_its_grade(grade, lowest, highest):
    sheets = outline_part(deck_named(f"digits in grade {grade}"), STUDENT_PAGES)
    values = [tile.face.value for tile in find(sheets.pages, Tile)]
    assert lowest <= min(values) and max(values) <= highest
    assert any(value % 1 for value in values) == (grade == 5)


def test_a_digit_deck_without_hundreds_keeps_to_its_own_numbers():
    for ticket in tickets_of(load(DIGITS + "grade: 4\nlevels: {ones: 30, tens: 60}\n")):
        assert max(map(max, numbers_of(ticket))) < 100


@pytest.mark.slow
def test_over_many_seeds_each_place_has_every_answer():
    tickets = [t for seed in range(30) for t in tickets_of(load(OWN, seed=seed))]
    for answers in zip(*(verdicts(ticket.pairs) for ticket in tickets), strict=False):
        counts = Counter(answers)
        assert len(counts) == 3 and max(counts.values()) < 0.65 * len(tickets)


@pytest.mark.parametrize("text", [OWN, DIGITS])
def test_another_seed_gives_other_questions_on_the_same_cards(text):
    one, other = load(text), load(text + "seed: 2\n")
    assert one.cards == other.cards
    assert tickets_of(one) != tickets_of(other)
    assert tickets_of(one) == tickets_of(load(text, theme="ocean"))


@pytest.mark.parametrize("name", ["grade-1", "grade-2", "grade-4", "grade-5"])
def test_the_other_questions_have_the_right_answers(name):
    for question in (each for ticket in tickets_named(name) for each in ticket.others):
        whole, _, decimals = figures(question.number).partition(".")
        digits = enumerate(whole + decimals, 1)
        worths = [
            (int(d), int(d) * Fraction(10) ** (len(whole) - at)) for at, d in digits if d != "0"
        ]
        right = {
            "more": [question.number + question.operand],
            "less": [question.number - question.operand],
            "value": [worth for digit, worth in worths if digit == question.operand],
            "expand": [worth for _, worth in worths],
        }
        assert [Fraction(part) for part in question.answer.split("+")] == right[question.kind]


@pytest.mark.parametrize("name", ["grade-2", "grade-5"])
def test_the_printed_key_gives_each_misconceptions_signs(name):
    deck, _, keys = built(name)
    for ticket in tickets_of(deck):
        right, patterns = printed_patterns(keys, ticket.name)
        assert verdicts(ticket.pairs) == right
        for child in diagnoses_of(deck):
            assert [child.judge(*pair) for pair in ticket.pairs] in patterns.values()


def test_the_printed_key_gives_the_wrong_answers_to_the_other_questions():
    deck, _, keys = built("grade-1")
    more, less, value, expand = tickets_of(deck)[1].others
    tens, ones = str(expand.number)
    assert page_texts(keys)[page_of(keys, "ticket B") - 1].count(
        f"A digit is read without its place {value.operand} {tens} + {ones} "
        f"The wrong place changes {more.number + 1} {less.number - 1}"
    )


def test_the_key_admits_what_its_questions_cannot_tell_apart_or_show():
    # 9 beats 1 as a first digit, and 9 + 8 beats 1 + 0 + 2. Reversed, 89 is still less than 120.
    deck = deck_named("two numbers")
    pair = tuple(book.faces[0] for book in deck.books)
    notes = diagnosis(
        Writer(deck, PLACE_VALUE, "student"),
        Ticket("A", (pair,), (), "en-US", 2, topic=PLACE_VALUE),
    )
    text = " ".join(map(str, find(notes, Text)))
    assert "cannot tell “The first digit decides” from “Bigger digits win”" in text
    assert "cannot reveal “Digits are reversed”" in text


@pytest.mark.parametrize("name", mostly_slow(ODD, 24))
def test_an_odd_decks_pages_are_read_back_without_fault(name):
    deck = deck_named(name)
    assert faults_of(deck, *render_student_pages(deck)) == []


@pytest.mark.parametrize("name", ["grade-k", "grade-2"])
def test_each_ticket_and_its_key_print_the_code(name):
    deck, *files = built(name)
    for ticket in tickets_of(deck):
        for data in files:
            assert ticket.code in page_texts(data)[page_of(data, f"ticket {ticket.name}") - 1]


@pytest.mark.parametrize("name", ["grade-k", "grade-2", "ones-tens-hundreds"])
def test_on_both_sides_of_the_paper_a_ticket_has_only_earlier_class_work_on_its_back(name):
    pages = page_texts(built(name)[1])
    sheets = [pages[at : at + 2] for at in range(0, len(pages), 2)]
    with_tickets = [sheet for sheet in sheets if "Exit ticket" in " ".join(sheet)]
    assert len(sheets) == 4 and len(with_tickets) == 2
    assert with_tickets[0] is sheets[0]
    for front, back in with_tickets:
        assert "Exit ticket" in back
        assert "Exit ticket" not in front and "Homework" not in front


def test_a_kindergarten_ticket_is_large_and_its_questions_are_lettered():
    _, pages, _ = built("grade-k")
    with Pdf("pages", pages) as pdf:
        page = pdf.page(page_of(pages, "Exit ticket A"))
        texts = [run.text for run in page.whole.runs if not run.artifact]
        assert "Exit ticket B" not in texts
        assert [text for text in texts if len(text) == 1 and text.isalpha()] == list("ABCDEFG")
        ten_frames = [s.box for s in page.whole.shapes if s.box.top < page.height / 4]
    widths = [box.width for box in ten_frames if abs(box.width / (box.height or 1) - 2.5) < 0.05]
    assert min(widths) / 5 > 10 * 72 / 25.4  # a cell of 10 mm


def test_kindergartens_example_survives_a_black_and_white_copy():
    _, pages, _ = built("grade-k")
    number = page_of(pages, "Exit ticket A")
    with Pdf("pages", pages) as pdf:
        height = pdf.page(number).height
        shapes = pdf.page(number).whole.shapes
        rings = [s.outline for s in shapes if s.stroke and abs(s.stroke_width - 2.0) < 0.01][:4]
    grey = pypdfium2.PdfDocument(pages)[number - 1].render(scale=2).to_pil().convert("L")
    assert len(rings) == 4
    for ring in rings:
        x, y = ring.center
        for point in ((ring.x, y), (ring.right, y), (x, ring.y), (x, ring.top)):
            # Even a light copy, which keeps only the darkest third, has it.
            assert grey.getpixel((2 * point[0], 2 * (height - point[1]))) < 85


@pytest.mark.parametrize("language", ["en-US", "en-GB", "es-MX", "es-ES", "fr", "de", "nl"])
def test_no_mark_for_a_circled_card_is_the_start_of_another(language):
    say = load(OWN, language=language).language.texts.say
    marks = [say(f"student.diagnosis.{side}") for side in ("left", "right", "both")]
    assert len({mark[0] for mark in marks}) == 3


@pytest.mark.parametrize(("name", "notes"), [("grade-1-stretch", 2), ("grade-1", 0)])
def test_the_teacher_reads_aloud_any_words_on_a_young_childs_ticket(name, notes):
    sheets = ticket_sheets(Writer(load(f"extends: {name}"), PLACE_VALUE, "student"))
    keys = [text.key for sheet in sheets for text in find(sheet.key.drafts[0], Text)]
    assert keys.count("student.ticket.read-aloud") == notes
