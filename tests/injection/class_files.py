"""The PDFs that are made for a class and are in no kit: its groups, and its print jobs."""

from collections.abc import Callable
from typing import NamedTuple

from generator import ValidationError
from generator.documents.student.group_pages import group_pages
from generator.kit import grouping
from generator.kit.pack.making import checked_files, gather, pack_faults
from generator.kit.tickets import tickets_of
from generator.kit.topics import topic_of
from generator.model.deck import USUAL_TOPIC
from tests.support.children import headings, rows_of, slipped
from tests.support.classes import possible_rules
from tests.support.grouping import make_groups

NAMES = ["Ana", "Zoë O'Neil", "Nguyễn Thị Mai", "Jean-Baptiste", "Ben <2>", "Łukasz", "Ελένη"]
# Those that read a card's value and not its English words.
RULES = ["secure", "swapped-signs", "first-digit", "dropped-zero", "longer-larger", "money"]
PACKED = ["answer-key", "picture-rules", "class-grid", "die"]


class Checked(NamedTuple):
    """Validated files, and what gives the faults of a changed copy of them."""

    files: dict
    check: Callable


def random_groups(rng, deck):
    rules = RULES if deck.topic == USUAL_TOPIC else ["secure", *possible_rules(deck)]
    rows = [
        [name, ticket, *(slipped(one, rng) if rng.random() < 0.05 else one for one in answers)]
        for name in rng.sample(NAMES, rng.randint(1, 4))
        for _, ticket, *answers in rows_of(deck, name, rng.choice(rules))
    ]
    made = make_groups(deck, [headings(deck), *rows])
    decks = {ticket.code: deck for ticket in tickets_of(deck)}
    documents = group_pages(deck, topic_of(deck), decks, made.groups, lambda child: child.name)

    def check(files):
        try:
            grouping._check(deck, documents, {name: files[name] for name in made.files})
        except ValidationError as error:
            return list(error.faults)
        return []

    return Checked(made.files, check)


def random_pack(rng, deck):
    gathered = gather([deck], [rng.randint(1, 4)], None, ["cards", *rng.sample(PACKED, 2)])
    return Checked(checked_files(gathered), lambda files: pack_faults(gathered, files))
