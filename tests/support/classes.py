"""Simulated classes, whose children hold none, one or two misconceptions, slip and leave blanks."""

from collections import Counter
from fractions import Fraction
from random import Random

from generator.kit.tickets import tickets_of
from generator.kit.topics import topic_of
from generator.teaching.answers import Answer, Child, Sitting
from generator.teaching.diagnosis import diagnose
from tests.support.children import RULES, answer
from tests.support.worksheets import diagnoses_of

CLASS_SIZE = 26
SLIPS = 0.05
BLANKS = 0.05
_OF_ANY_LANGUAGE = RULES.keys() - {"joined-parts", "no-regrouping"}
_VERDICTS = {"<": -1, "=": 0, ">": 1}


def possible_rules(deck):
    """All that the deck's numbers leave room for, whether or not its tickets can show them."""
    if deck.topic != "place-value":
        topic = topic_of(deck)
        found = topic.mistakes().applicable(topic.tasks().number_pool(deck).scope, deck.language)
        shared = "swapped-signs" if tickets_of(deck)[0].grade else "more-less"
        return [*(each.id for each in found), *topic.mistakes().NUMBER_MISTAKES, shared]
    of_numbers = "wrong-place" if tickets_of(deck)[0].grade else "more-less"
    has_teens_or_more = max(book.value for book in deck.numbers) != 10
    of_places = ["face-value"] if has_teens_or_more else []
    return [*(each.id for each in diagnoses_of(deck)), *of_places, of_numbers]


def sitting_of(ticket, typed):
    """From a sign, a number, a sum or nothing for each question."""
    answers = []
    for question, text in zip(ticket.questions.values(), typed, strict=True):
        meaning = _VERDICTS.get(text)
        if text and meaning is None:
            meaning = tuple(Fraction(term) for term in text.split("+"))
        answers.append(Answer(question, text, meaning))
    return Sitting(ticket, tuple(answers))


def typed_answers(ticket, rules, rng=None, slips=0.0, blanks=0.0):
    """Where either of a child's rules goes wrong, so does the child."""
    rng = rng or Random(0)
    typed = []
    for question in ticket.questions.values():
        right = answer("secure", question)
        wrong = [given for rule in rules if (given := answer(rule, question, rng)) != right]
        given = rng.choice(wrong) if wrong else right
        chance = rng.random()
        typed.append(
            "" if chance < blanks else _slip(given, rng) if chance < blanks + slips else given
        )
    return typed


def _slip(given, rng):
    """Another sign, or one digit miswritten."""
    if given in _VERDICTS:
        return rng.choice([sign for sign in _VERDICTS if sign != given])
    at = rng.choice([at for at, letter in enumerate(given) if letter.isdigit()])
    digits = "123456789" if "/" in given else "0123456789"  # no child writes 3/0
    return given[:at] + rng.choice(digits.replace(given[at], "")) + given[at + 1 :]


def random_class(decks, rng):
    """Children of all these decks. Some take both tickets, and some slip far more than others."""
    children = []
    for at in range(CLASS_SIZE):
        deck = decks[at % len(decks)]
        sittings = []
        for ticket in tickets_of(deck)[: rng.choice([1, 1, 2])]:
            held = rng.sample(possible_rules(deck), rng.choice([0, 1, 2]))
            if deck.language.code != "en-US":  # the other rules read English
                held = [rule for rule in held if rule in _OF_ANY_LANGUAGE]
            typed = typed_answers(ticket, held, rng, rng.choice([0, SLIPS, 0.4]), BLANKS)
            sittings.append(sitting_of(ticket, typed))
        children.append(Child(f"Child {at + 1}", at + 2, tuple(sittings)))
    return children


def decks_by_code(decks):
    return {ticket.code: deck for deck in decks for ticket in tickets_of(deck)}


def simulate(deck, classes, seed):
    """Counts of what becomes of the children. Each class takes one ticket, A and B in turn."""
    rng = Random(f"{seed} {deck.title}")
    rules = possible_rules(deck)
    counts = Counter()
    for number in range(classes):
        ticket = tickets_of(deck)[number % 2]
        right = [answer("secure", question) for question in ticket.questions.values()]
        for _ in range(CLASS_SIZE):
            held = rng.sample(rules, rng.choice([0, 1, 2]))
            typed = typed_answers(ticket, held, rng, SLIPS, BLANKS)
            found = diagnose(sitting_of(ticket, typed), deck.language).id
            outcome = found if found in ("secure", "unclear") else "named"
            if outcome == "named" and found not in held:
                outcome = "misnamed"
            score = sum(_value(a) == _value(b) for a, b in zip(typed, right, strict=True))
            counts.update(["all", outcome, len(held), (len(held), outcome)])
            counts["weak but secure"] += outcome == "secure" and score < 0.75 * len(right)
    return counts


def _value(typed):
    if typed in ("", *_VERDICTS):
        return typed
    return sorted(filter(None, map(Fraction, typed.split("+"))))
