"""A quick sample of what `python -m tests.injection` measures."""

import io
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from pypdf import PdfWriter

from generator import load_text, make
from generator.topics.place_value.forms import FORMS
from tests.injection import misdrawn, sheet_faults, text_faults
from tests.injection.decks import random_deck
from tests.injection.target import Target
from tests.injection.trial import FOR_A_CLASS, inject, kinds_for, run_trial
from tests.support import damage
from tests.support.parts import check_part
from tests.support.sampling import one_in

TUG = "extends: grade-2\nprint: {sets: 2}"
DIGITS = "extends: ones-tens-hundreds"
PARTS = {TUG: "cards,rules,answer-key,student-pages", DIGITS: "die"}


@cache
def built(text):
    kit = make(deck := load_text(text), only=PARTS[text])
    return deck, kit.files, {printout.file: printout.pages for printout in kit.printouts}


def test_random_decks_use_both_formats_and_every_form_and_key():
    decks = [yaml.safe_load(random_deck(Random(seed))) for seed in range(100)]
    assert {deck.get("format") for deck in decks} == {1, None}
    assert {form for deck in decks for form in deck.get("forms", ())} == set(FORMS)
    keys = {"year", "grade", "second-language", "activities", "children", "minutes", "players"}
    assert keys <= {key for deck in decks for key in deck}


@pytest.mark.parametrize("make_files", FOR_A_CLASS, ids=lambda make: make.__name__)
def test_a_fault_in_each_file_for_a_class_is_caught(make_files):
    deck = load_text("game: tug-of-war\nnumbers: [12, 21, 96, 305]")
    rng, kind = Random(1), text_faults.covered_ink
    files, check = make_files(rng, deck)
    assert len(files) > 1
    for name, data in files.items():
        pages = {name: damage.page_count(data)}
        [fault] = inject(rng, deck, files, pages, kind, {name: check})
        assert fault.caught, name


@pytest.mark.slow
@pytest.mark.parametrize("seed", one_in(2, range(4)))
def test_a_random_kit_passes_and_its_faults_are_caught(seed):
    trial = run_trial(f"sample-{seed}", faults=5)
    assert trial.alarms == trial.resaved_alarms == [], trial.text
    assert [fault.caught for fault in trial.injected] == [True] * 5, trial.injected


@pytest.mark.parametrize("kind", kinds_for(load_text(TUG)), ids=lambda kind: kind.__name__)
def test_every_kind_of_fault_is_caught(kind):
    deck, files, pages = built(DIGITS if kind is misdrawn.wrong_die_symbol else TUG)
    pdfs, rng = {name: files[name] for name in pages}, Random(1)
    attempts = (fault for _ in range(30) for fault in inject(rng, deck, pdfs, pages, kind))
    assert next(attempts).caught


@pytest.mark.parametrize("kind", [sheet_faults.erased_piece, sheet_faults.covered_piece])
def test_a_lost_dot_on_a_sign_is_caught(kind):
    deck = load_text("game: tug-of-war\nnumbers: [3, 12]\nforms: [standard, ten-frames]")
    files = make(deck, only="cards").files
    for seed in range(3):
        damaged = kind(Target(Random(seed), deck, "cards.pdf", files["cards.pdf"], 1))
        assert check_part(deck, misdrawn.part_of("cards.pdf"), files | {"cards.pdf": damaged})


@pytest.mark.parametrize(
    ("file", "edit"),
    [
        ("cards.pdf", lambda target: sheet_faults._refilled(target, {2: 2})),
        ("cards.pdf", lambda target: misdrawn._with_page_of(target, target.data)),
        ("answer-key.pdf", lambda target: misdrawn._with_page_of(target, target.data)),
        ("cards.pdf", lambda target: text_faults._rewritten(target, {3: target.strings()[3]})),
        ("rules.pdf", lambda target: text_faults._rewritten(target, {3: target.strings()[3]})),
    ],
)
def test_an_edit_that_changes_nothing_raises_no_alarm(file, edit):
    """So it is the fault that is caught, and not the marks of the tool."""
    deck, files, _ = built(TUG)
    edited = edit(Target(Random(1), deck, file, files[file], 1))
    assert edited != files[file]
    assert check_part(deck, misdrawn.part_of(file), files | {file: edited}) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        # A hundred's ruled lines in the key are so close that no paper shows between them.
        "extends: grade-3-support\nseed: 301\nlanguage: en-GB\nrules: {winner: lowest}\n"
        "print: {paper: legal, margin: 6mm}",
        # Large print leaves a small picture of a card no room for the hero's sign.
        "game: tug-of-war\nnumbers: [23, 4, 15, 19, 22, 29]\nforms: [standard, disks]\nwild: 0\n"
        "language: nl\ntheme: large-print\nprint: {paper: a3}",
        # The dots on a small picture of a card nearly touch their ten-frame.
        "extends: ones-tens-hundreds\nbeside: ten-frame\ntheme: ocean\nrules: {length: fixed}\n"
        "print: {margin: 10mm}",
        # The code on a small picture of a card is two pixels high.
        Path(__file__).with_name("fine-print.yaml").read_text(encoding="utf-8"),
        # An illustration's lines round differently on the folded sheet.
        Path(__file__).with_name("rounding.yaml").read_text(encoding="utf-8"),
    ],
    ids=["close lines", "small sign", "small dots", "fine print", "rounding"],
)
def test_a_tight_page_raises_no_alarm(text):
    assert make(load_text(text)).printouts


def test_a_blank_page_has_no_text_to_damage_and_can_be_covered():
    pdf = PdfWriter()
    pdf.add_blank_page(200, 200)
    pdf.write(output := io.BytesIO())
    target = Target(Random(1), None, "paper.pdf", output.getvalue(), 1)
    assert target.strings() == []
    assert damage.page_count(damage.cover(target.data, 1, (0, 0, 9, 9))) == 1
