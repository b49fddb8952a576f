"""`tenfold show`.

It describes a deck without building it: its cards, and the misconceptions that they expose.
"""

from argparse import Namespace
from dataclasses import asdict

from generator.cli.arguments import settings_of
from generator.cli.card_tables import say_cards
from generator.cli.summary import tell_clock, tell_list, tell_notes
from generator.cli.terminal import BOLD, counted, say, say_json
from generator.kit.prepare import load
from generator.kit.tickets import tickets_of
from generator.kit.topics import forms_of, topic_of
from generator.loading.scalars import NEWEST_FORMAT
from generator.model.deck import Deck
from generator.model.faces import STANDARD, Face, Pair
from generator.teaching.questions import Compare, Question
from generator.teaching.topic import Topic

_PAIRS_SHOWN = 3
_PAIRS_IN_JSON = 200  # the largest deck has over 30,000


def run(arguments: Namespace) -> None:
    deck = load(arguments.deck, settings=settings_of(arguments))
    mistakes = topic_of(deck).mistakes()
    exposed = mistakes.exposures(deck.number_books, deck.language) if deck.number_books else {}
    if arguments.json:
        say_json(_as_json(deck, exposed))
        return
    say(f"{deck.title}: {counted(len(deck.cards), 'card')}", BOLD)
    if deck.standards:
        say(f"Standards: {', '.join(deck.standards)}")
    say()
    if deck.list_report or deck.notes:
        tell_list(deck)
        tell_notes(deck)
        say()
    say_cards(deck)
    if deck.number_books:
        _tell_misconceptions(deck, exposed)
    if deck.lesson:
        say()
        tell_clock(deck)


def _tell_misconceptions(deck: Deck, exposed: dict[str, list[Pair]]) -> None:
    def shown(face: Face) -> str:
        numeral = forms_of(deck).numeral(face.value, deck.language)
        if face.form == STANDARD:
            return face.text or numeral
        return f"{numeral} ({face.text or face.form})"

    say("\nMisconceptions, with pairs that a child who holds one gets wrong", BOLD)
    if not exposed:
        say("\n  None that Tenfold knows can arise with these numbers and forms.")
    for name, pairs in exposed.items():
        found = counted(len(pairs), "pair") if pairs else "not exposed by these numbers"
        say(f"\n  {topic_of(deck).mistakes().BY_ID[name].name}: {found}")
        for smaller, larger in pairs[:_PAIRS_SHOWN]:
            say(f"    {shown(smaller)} < {shown(larger)}")


def _as_json(deck: Deck, exposed: dict[str, list[Pair]]) -> dict[str, object]:
    topic = topic_of(deck)
    return {
        "title": deck.title,
        "game": deck.game,
        "topic": deck.topic,
        "language": deck.language.code,
        "grade": deck.grade,
        "year": deck.year or None,
        "week": deck.week,
        "format": NEWEST_FORMAT,
        "clock": deck.clock,
        "standards": deck.standards,
        "list": asdict(deck.list_report) if deck.list_report else None,
        "cards": [card.as_json() for card in deck.cards],
        "tickets": [
            {
                "name": ticket.name,
                "code": ticket.code,
                "questions": [_question_json(*each, topic) for each in ticket.questions.items()],
            }
            for ticket in tickets_of(deck)
        ],
        "misconceptions": [
            {
                "id": name,
                "name": topic.mistakes().BY_ID[name].name,
                "count": len(pairs),
                "pairs": [
                    [_face_json(face, topic) for face in two] for two in pairs[:_PAIRS_IN_JSON]
                ],
            }
            for name, pairs in exposed.items()
        ],
    }


def _question_json(number: int, question: Question, topic: Topic) -> dict[str, object]:
    if isinstance(question, Compare):
        left, right = (topic.json_value(face.value) for face in question)
        forms = [face.form for face in question]
        asked: dict[str, object] = {"kind": "compare", "left": left, "right": right, "forms": forms}
        asked["texts"] = [face.text for face in question]
    else:
        asked = {"kind": question.kind, "of": topic.json_value(question.number)}
        if question.operand_key:
            asked[question.operand_key] = topic.json_value(question.operand)
    return {"number": number, "answer": question.answer, **asked}


def _face_json(face: Face, topic: Topic) -> dict[str, object]:
    return {"value": topic.json_value(face.value), "form": face.form, "text": face.text}
