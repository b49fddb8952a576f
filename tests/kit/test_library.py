"""Whole kits of the built-in decks, in every language and on both common papers."""

from itertools import product

from generator import builtin_decks, load, make
from generator.kit.topics import TOPICS
from generator.loading.languages import language_codes
from tests.support.documents import page_texts
from tests.support.sampling import mostly_slow

PAPERS = ("letter", "a4")
SETTINGS = list(product(language_codes(), PAPERS))
# Every other deck, with every language on each paper. Publishing builds the rest.
SAMPLE = [(name, *SETTINGS[at % len(SETTINGS)]) for at, name in enumerate(builtin_decks()[1::2])]
UNUSUAL_SIZES = {
    "ones-tens-hundreds": 100,
    "grade-k-support": 48,
    "addition-k": 48,
    "division-3": 44,
}


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        everything = [(name, *pair) for name, pair in product(builtin_decks(), SETTINGS)]
        chosen = (
            everything if metafunc.config.getoption("whole_library") else mostly_slow(SAMPLE, 40)
        )
        metafunc.parametrize(("name", "language", "paper"), chosen)


def test_the_sample_covers_every_topic_and_every_language_on_each_paper():
    assert {load(name).topic for name, _, _ in SAMPLE} == set(TOPICS)
    assert {(language, paper) for _, language, paper in SAMPLE} == set(SETTINGS)


def test_the_kit_passes_and_keeps_to_its_pages(name, language, paper):
    kit = make(load(name, settings={"language": language, "print.paper": paper}))
    pages = {one.file: one.pages for one in kit.printouts}
    digits = name == "ones-tens-hundreds"
    usual = 52 if name.endswith("-support") else 64
    assert kit.cards == UNUSUAL_SIZES.get(name, usual)
    # Eight for the teacher, one for each main game's demonstration, and the letter.
    assert pages["activity-guide.pdf"] <= (11 if digits else 10)
    if language == "en-US":
        assert "The week at a glance" in page_texts(kit.files["activity-guide.pdf"])[0]
    is_for_the_youngest = name.split("-")[1] in ("k", "1")
    assert pages["rules.pdf"] == (12 if digits else 4 if is_for_the_youngest else 8)
    assert pages["answer-key.pdf"] <= 2  # one sheet
