"""What the guides say, against values worked out by hand."""

import re
from dataclasses import replace

import pytest

from generator.render.guide import render_guide
from generator.validation.documents.guide import check_guide
from generator.validation.pages import Pdf
from tests.support.guides import deck_of, guide_of, page_texts

TUG, DIGITS = "game: tug-of-war\n", "game: ones-tens-hundreds\n"
THREE = TUG + "numbers: [47, 74, 102]\n"


def pages(text):
    return page_texts(guide_of(text))


def test_the_demonstration_is_an_easy_round_a_close_one_and_a_tug():
    script = pages(TUG + "numbers: [12, 305, 350, 417, 900]")[1]
    assert "417 is greater than 12, because 4 hundreds is more than 0 hundreds" in script
    assert "350 is greater than 305, because 5 tens is more than 0 tens" in script
    assert "They are both 417!" in script
    assert "Player A has won 12 cards, and Player B has won 2." in script


def test_the_lowest_wins_variant_changes_rule_script_and_variation():
    text = " ".join(pages(TUG + "numbers: [12, 305, 350, 417, 900]\nrules: {winner: lowest}"))
    assert "The least number takes the cards." in text
    assert "305 is less than 350" in text
    assert "Player A has won 2 cards, and Player B has won 12." in text
    assert "Greatest wins." in text


def test_a_deck_too_small_for_a_tug_is_shown_without_one():
    script = pages(TUG + "numbers: [305, 350]\nwild: 0")[1]
    assert "Round 2" in script
    assert "tug" not in script.removeprefix("2 / 5 Tug-of-War")


def test_only_exposed_misconceptions_are_named():
    watch = pages(THREE)[2]
    assert "Digits are reversed “47 is more than 74.”" in watch
    assert "Teen is heard" not in watch
    assert "none of the usual" in pages(TUG + "numbers: [1, 2]\nforms: [standard, words]")[2]


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("grade-k", ["K.NBT.A.1", "I have ____.", "Build both."], "place decides"),
        ("grade-2", ["2.NBT.A.4", "____ tens and ____ ones", "base-ten blocks"], "I have ____."),
        ("grade-5", ["5.NBT.A.3", "I disagree", "longer decimal"], "ten-frame"),
    ],
)
def test_the_words_follow_the_grade(name, said, unsaid):
    text = " ".join(pages(f"extends: {name}"))
    assert [words for words in said if words not in text] == []
    assert unsaid not in text


def test_printing_follows_the_settings():
    text = pages(THREE + "print: {paper: a4, backs: short-edge, sets: 6, extras: [mat]}")
    assert "on A4 card stock at actual size, two-sided, flipped on the short edge" in text[0]
    assert "The file holds 6 decks" in text[0]
    assert "mat.pdf" in text[3]
    assert "3 books and 4 wild cards, 16 cards in all" in text[3]


def test_a_fitted_deck_says_so_and_a_changed_pace_is_stated():
    text = pages(THREE + "minutes: 12\npace: {read: 4.5}")
    assert "nine games in ten end within 12 minutes" in text[0]
    assert "1 second to handle a card, 4.5 to read a number" in text[3]


def test_the_digit_demonstration_plays_both_games():
    script = pages("extends: ones-tens-hundreds")[1]
    assert "821 is greater than 760" in script
    assert "67 is less than 128" in script
    assert "It was 728. Now it is 768." in script
    assert "Player B puts the card under" in script


def test_a_kindergarten_digit_deck_is_taught_with_one_digit():
    text = pages("extends: ones-tens-hundreds\ngrade: k")
    assert "8 is more than 7." in text[1]
    assert "6 and 9 are mixed up" in text[2]
    assert "numbers up to 9," in text[4]


def test_the_same_deck_gives_the_same_bytes():
    assert render_guide(deck_of(THREE)) == guide_of(THREE)


@pytest.mark.parametrize("name", ["grade-k", "grade-5-stretch", "tug-of-war", "ones-tens-hundreds"])
def test_a_third_more_text_still_fits_five_pages(name):
    """Translations run longer than English."""

    def longer(match):
        word = match[0]
        return word if word[0] == "{" else word + "n" * round(0.45 * len(word))

    deck = deck_of(f"extends: {name}")
    texts = deck.language.texts
    wordy = {
        key: re.sub(r"\{.*?\}|[a-z]+", longer, template) if key.startswith("guide.") else template
        for key, template in texts.templates.items()
    }
    deck = replace(deck, language=replace(deck.language, texts=replace(texts, templates=wordy)))
    with Pdf("activity-guide.pdf", render_guide(deck)) as pdf:
        assert len(pdf) == 5
        assert check_guide(pdf, deck) == []
