"""Deck files that release 0.2.0 (39a772a) read and wrote still open. Never edit format-2/."""

from pathlib import Path

import pytest

import generator
from generator.kit.saving import deck_files
from tests.releases.listing import library_digest
from tests.support.deck_files import load
from tests.support.records import change_how_cards_are_made, printed_facts
from tests.support.sampling import mostly_slow

STORED = Path(__file__).parent / "format-2"
NAMES = sorted(path.stem for path in (STORED / "cards").glob("*.tsv"))
LIBRARY = [line.split("\t") for line in (STORED / "library.tsv").read_text("utf-8").splitlines()]


def stored_facts(name):
    return (STORED / "cards" / f"{name}.tsv").read_text("utf-8")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("folder", ["decks", "kit-decks"])
def test_a_deck_keeps_its_cards_codes_colours_and_mark(folder, name):
    deck = generator.load(STORED / folder / f"{name}.yaml")
    assert printed_facts(deck) == stored_facts(name)
    assert not deck.notes


@pytest.mark.parametrize("name", NAMES)
def test_once_saved_again_it_outlives_the_chooser_and_the_words(name, monkeypatch):
    saved = deck_files(generator.load(STORED / "decks" / f"{name}.yaml"))["deck.yaml"]
    change_how_cards_are_made(monkeypatch)
    assert printed_facts(generator.load_text(saved)) == stored_facts(name)


@pytest.mark.parametrize("name", mostly_slow(sorted({name for name, _, _ in LIBRARY}), 20))
def test_a_file_that_extends_a_built_in_deck_keeps_its_cards_in_every_language(name, tmp_path):
    stored = {language: digest for deck, language, digest in LIBRARY if deck == name}
    assert {language: library_digest(tmp_path, 2, name, language) for language in stored} == stored


def test_a_range_to_ten_keeps_the_numbers_that_two_like_misconceptions_chose():
    deck = load("format: 2\ngame: tug-of-war\nnumbers: {from: 0, to: 10, books: 4, seed: 3}\n")
    assert [book.value for book in deck.books] == [3, 2, 10, 7]
