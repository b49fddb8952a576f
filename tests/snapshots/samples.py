"""The kits whose pages are stored, and how they are drawn and read."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2

import generator
from generator.kit.pack.making import make_pack
from generator.kit.parts import PARTS, named_parts, part_names
from generator.loading.languages import ORIGINAL, language_codes
from tests.support.children import headings, rows_of
from tests.support.grouping import make_groups
from tests.support.parts import render_part

TUG, DIGITS = "tug-of-war", "ones-tens-hundreds"
EXTRAS = {"print.extras": "all"}
NO_ACTIVITIES = {"activities": "none"}
_TOPIC_PARTS = "cards,slides,answer-key,activity-guide,student-pages"
# It holds the pages of rules.pdf in another order, which the validator checks.
IMPOSED = "rules-booklet.pdf"


class Sample(NamedTuple):
    """A built-in deck and its settings. `only` leaves out what another sample says."""

    deck: str
    settings: dict
    only: str | None = None
    pupils: tuple[str, ...] = ()  # the rule of each child who is put into a group


# Most have 15 books, and so share one simulation. A small class has few boards to draw.
SAMPLES = {
    "tug-of-war": Sample(TUG, {**EXTRAS, "children": 4}, pupils=("dropped-zero", "secure")),
    "tug-of-war-variants": Sample(
        TUG,
        {
            "grade": 2,
            "numbers": [12, 96, 305, 350, 417, 910],
            "forms": ["standard", "expanded", "scrambled", "regrouped"],
            "wild": 0,
            "rules": {"winner": "lowest", "ties": "top", "max_rounds": 12},
            "print": {"extras": "reminder", "paper": "a4", "backs": "short-edge", "sets": 2},
            **NO_ACTIVITIES,
        },
    ),
    "kindergarten": Sample("grade-k", {"children": 4}, pupils=("reversed-digits", "secure")),
    "decimals": Sample(
        "grade-5", {"print.extras": "mat", "children": 4}, pupils=("longer-larger", "swapped-signs")
    ),
    "two-languages": Sample(
        "grade-1",
        {"second-language": "es-MX", "minutes": 10, "activities": "memory"},
        "cards,picture-rules,activity-guide,memory",
    ),
    "digits": Sample(DIGITS, EXTRAS),
    "digits-variants": Sample(
        DIGITS,
        {
            "levels": "tens",
            "die": ["high", "high", "high", "low", "low", "skip"],
            "rules": {"length": "fixed", "max_rounds": 12},
            "print.extras": "reminder",
            **NO_ACTIVITIES,
        },
        "rules,picture-rules,activity-guide,student-pages,reminder",
    ),
    "digits-kindergarten": Sample(DIGITS, {"grade": "k", "levels": "ones", "beside": "ten-frame"}),
    "addition": Sample("addition-1", NO_ACTIVITIES, _TOPIC_PARTS, ("counts-the-start", "secure")),
    "multiplication": Sample(
        "multiplication-3", NO_ACTIVITIES, _TOPIC_PARTS, ("adds-factors", "secure")
    ),
    "fractions": Sample("fractions-4", NO_ACTIVITIES, _TOPIC_PARTS, ("gap", "secure")),
    "percents": Sample("percents-5", NO_ACTIVITIES, _TOPIC_PARTS, ("bar-as-point", "secure")),
}

# Grades are worded differently, so the translations do not all take the same one.
_TRANSLATED = {
    "de": (TUG, {}),
    "en-GB": ("grade-1", {"year": "Year 2"}),
    "es-MX": ("grade-k", {}),
    "fr": ("grade-5", {}),
    "nl": ("grade-2", {"year": "groep 5"}),
}
for _code in language_codes():
    if _code != ORIGINAL:
        _deck, _year = _TRANSLATED.get(_code, ("grade-2", {}))
        _settings = {"language": _code, **EXTRAS, **NO_ACTIVITIES}
        SAMPLES[f"{_code}-tug-of-war"] = Sample(_deck, _settings | _year)
        SAMPLES[f"{_code}-digits"] = Sample(DIGITS, _settings, "rules,activity-guide,reminder")

# These store nothing. They give the mutation tool each language's and topic's clues to make wrong.
_CLUE_SAMPLES = {f"{code}-clues": {"language": code} for code in language_codes()}
_CLUE_SAMPLES["two-languages-clues"] = {"second-language": "es-MX"}
for _sample, _settings in _CLUE_SAMPLES.items():
    SAMPLES[_sample] = Sample("grade-3", {"children": 12, **_settings}, "loop,mystery-number")
for _topic in ("addition", "multiplication", "fractions", "percents"):
    SAMPLES[f"{_topic}-clues"] = Sample(
        SAMPLES[_topic].deck, {"children": 12}, "loop,mystery-number"
    )

# The documents whose text is stored: each kind once in English, and again only where a deck words
# it differently. A translation keeps its reminder cards, which are its rules in short.
STORED = {
    "tug-of-war": (
        "cards rules answer-key activity-guide slides student-pages student-keys class-grid "
        "groups group-practice bingo ladder loop memory mystery-number box labels mat reminder"
    ),
    "tug-of-war-variants": "rules print-list",
    "kindergarten": "rules picture-rules answer-key activity-guide student-keys loop",
    "decimals": "answer-key student-keys mystery-number",
    "two-languages": "picture-rules memory",
    "digits": (
        "cards rules picture-rules answer-key activity-guide student-keys "
        "closest place-it round-it die spinner box reminder"
    ),
    "digits-variants": "reminder",
    "digits-kindergarten": "rules",
    **dict.fromkeys(
        ("addition", "multiplication", "fractions", "percents"),
        "answer-key activity-guide student-keys",
    ),
}
for _sample in SAMPLES:
    STORED.setdefault(_sample, "" if _sample.endswith("-clues") else "reminder")


def stored_documents(sample):
    return STORED[sample].split()


@cache
def deck_of(sample):
    return generator.load(SAMPLES[sample].deck, settings=SAMPLES[sample].settings)


@cache
def _files_of_part(sample, part_name):
    return render_part(deck_of(sample), PARTS[part_name])


def pdfs_of(sample):
    """The files that `generator.make` gives, without the wait for the validator."""
    only = SAMPLES[sample].only
    files = {}
    for part in named_parts(deck_of(sample), only and part_names(only)):
        files |= _files_of_part(sample, part.name)
    return files


def pdf_of(sample, document):
    """One document, such as `student-keys`. Only the part that holds it is drawn."""
    for part in PARTS.values():
        for file in part.files:
            if Path(file).stem == document:
                return _files_of_part(sample, part.name)[file]
    return class_pdfs_of(sample)[f"{document}.pdf"]


@cache
def class_pdfs_of(sample):
    """The groups of a sample's pupils, and one sample's print list."""
    deck, files = deck_of(sample), {}
    if pupils := SAMPLES[sample].pupils:
        named = zip(("Ana", "Ben"), pupils, strict=True)
        rows = [row for name, rule in named for row in rows_of(deck, name, rule)]
        files |= make_groups(deck, [headings(deck), *rows]).files
    if sample == "tug-of-war-variants":
        pack = make_pack([deck], [3], only="cards,answer-key,class-grid")
        files["print-list.pdf"] = pack["print-list.pdf"]
    return files


def text_of(pdf):
    """The lines as they are printed, under a marker for each page."""
    lines = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            # PDFium joins a line that ends in a hyphen to the next, and leaves this in its place.
            text = page.get_textpage().get_text_range().replace("\ufffe", "-\n")
            lines += [f"=== page {number} ===", *(line.strip() for line in text.splitlines())]
    return "\n".join(lines) + "\n"
