"""Input at the limits loads, input past them is refused, and nothing gives a traceback."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.loading.decks import load_deck
from generator.loading.keys import DECK
from generator.loading.languages import load_language
from generator.loading.number_lists import read_number_list
from generator.loading.saving import deck_files
from generator.loading.shapes import dotted_keys
from generator.loading.theme_files import find_font, read_logo
from generator.loading.themes import load_theme
from generator.model.problems import InputError, Refusal
from tests.support.deck_files import (
    DIGITS,
    PAIR,
    TUG,
    load,
    picture,
    problem,
    problems,
    workbook,
    write,
)

FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=200)
SAMPLE = (Path(__file__).parent / "format-1" / "tug-of-war.yaml").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"
WORKBOOK = workbook([["Number", "Note"], [305, "a"], [350, "b"]])


def read_list(data):
    return read_number_list(data, "list", load_language("en-US"))


def with_part(name, change):
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as source:
        parts = {part: source.read(part) for part in source.namelist()}
    parts[name] = change(parts[name])
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for part, content in parts.items():
            target.writestr(part, content)
    return file.getvalue()


def numbers(count):
    return TUG + "numbers:\n" + "".join(f"  - {number}\n" for number in range(count))


def test_a_large_deck_loads():
    deck = load(numbers(250) + "# note\n" * 150_000, **{"print.sets": 100})
    assert (len(deck.cards), deck.printing.sets) == (1004, 100)
    assert len(load(numbers(500)).books) == 500


def alias_bomb():
    levels = (f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(12))
    return "k0: &k0 [1]\n" + "".join(levels)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (numbers(501), "limit is 500"),
        (TUG + "numbers: {to: 9999, books: 501}", "2 to 500"),
        (PAIR + "print: {sets: 201}", "1 to 200"),
        (numbers(500) + "print: {sets: 100}", "at most 59 sets"),
        (PAIR + "#" * 2**21, "limit of 2 MB"),
        (alias_bomb(), "50,000 values"),
        ("numbers: &self [*self]", "special meaning"),
        ("numbers: " + "[" * 100_000, "12 deep"),
        (TUG + f"numbers: [7, {'9' * 100_000}]", "over 400 characters"),
        (TUG + "numbers: [7, 1000000000000]", "too large"),
        (PAIR + f"wild: {'9' * 300}", "0 to 100"),
        (PAIR + f"title: {'a' * 121}", "over 120 characters"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_deck_past_a_limit_is_refused(text, words):
    assert words in str(problem(load, text))


def test_a_long_chain_of_extends_is_refused(tmp_path):
    write(tmp_path, "0.yaml", PAIR)
    for index in range(1, 11):
        write(tmp_path, f"{index}.yaml", f"extends: {index - 1}.yaml")
    assert len(load_deck(tmp_path / "9.yaml").books) == 2
    assert "More than 10" in problem(load_deck, tmp_path / "10.yaml").cause


@pytest.mark.parametrize(
    "text",
    [
        PAIR + "".join(f"k{index}: 1\n" for index in range(300)),
        TUG + "numbers:\n" + "  - x\n" * 300,
        TUG + "numbers: |\n" + "".join(f"  -{index}\n" for index in range(300)),
    ],
    ids=["keys", "numbers", "pasted"],
)
def test_a_flood_of_problems_is_cut_short(text):
    *shown, last = problems(load, text)
    assert (len(shown), last.cause) == (50, "Only the first 50 problems are shown.")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (workbook({"A1": 305, "XFD1048576": 350}), "row 1048576"),
        (with_part(SHEET, lambda xml: xml + b" " * 21 * 2**20), "unpacks to more than 20 MB"),
        (with_part(SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (b"1\n" * 501, "limit is 500"),
        (b"\n" * 20_001, "too many lines"),
        (b"1" * (5 * 2**20 + 1), "limit of 5 MB"),
    ],
    ids=["far cell", "zip bomb", "entities", "numbers", "lines", "size"],
)
def test_a_list_past_a_limit_is_refused(data, words):
    assert words in problem(read_list, data).cause


def test_an_empty_but_formatted_far_cell_does_no_harm():
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    listed = read_list(with_part(SHEET, lambda xml: xml.replace(b"</sheetData>", far)))
    assert [number.value for number in listed] == [305, 350]


SIGNS = [*"[]{}:,-#&*!|>\"'\\\n\t .;%@`?0179eKé\x00", "\n  ", ": ", "---", "\\ud800", "\\U7fffffff"]
NOISE = st.lists(st.sampled_from(SIGNS), max_size=6).map("".join)


def damaged(sample):
    def apply(edits):
        data = sample
        for at, removed, inserted in edits:
            data = data[:at] + inserted + data[at + removed :]
        return data

    inserted = NOISE.map(str.encode) | st.binary(max_size=3)
    edit = st.tuples(st.integers(0, len(sample)), st.integers(0, 8), inserted)
    return st.lists(edit, min_size=1, max_size=3).map(apply)


def loads_or_explains(text, **overrides):
    try:
        deck = load(text, **overrides)
    except InputError as error:
        assert error.problems
        assert all(found.location.file and found.cause and found.fix for found in error.problems)
    else:
        assert load(deck_files(deck)["deck.yaml"]) == deck


@FUZZ
@given(damaged(SAMPLE) | st.binary(max_size=40))
def test_a_damaged_deck_file_gives_no_traceback(data):
    loads_or_explains(data)


KEYS = list(dotted_keys(DECK))
WORDS = st.sampled_from(
    ["none", "all", "words", "blocks", "ones", "3mm", "fr", "1990", "0.5", "30"]
)
ANYTHING = st.recursive(
    NOISE | WORDS | st.text(max_size=5) | st.integers() | st.floats() | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([key.split(".")[-1] for key in KEYS]), inner, max_size=3)
    ),
    max_leaves=5,
)


@FUZZ
@given(
    st.sampled_from([PAIR, DIGITS, TUG + "grade: 1"]),
    st.dictionaries(st.sampled_from(KEYS), ANYTHING, max_size=2),
)
def test_any_value_for_any_key_gives_no_traceback(text, overrides):
    loads_or_explains(text, **overrides)


@FUZZ
@given(
    damaged(b'Week 3\nNumber,Note\n"4,052",a\n305,b\n')
    | damaged(b"4,052;a\n305;b\n")
    | damaged(WORKBOOK)
    | damaged(zipfile.ZipFile(io.BytesIO(WORKBOOK)).read(SHEET)).map(
        lambda xml: with_part(SHEET, lambda _: xml)
    )
)
def test_a_damaged_list_gives_numbers_or_problems(data):
    try:
        assert all(0 <= number.value < 10**12 for number in read_list(data))
    except InputError as error:
        assert all(found.cause and found.fix for found in error.problems)


@settings(FUZZ, max_examples=60)
@given(
    damaged(picture()) | damaged(picture("JPEG")),
    damaged(load_theme("forest").fonts.bold.read_bytes()[:400]),
)
def test_a_damaged_logo_or_font_gives_no_traceback(tmp_path_factory, logo, font):
    folder = tmp_path_factory.getbasetemp()
    with suppress(Refusal):
        assert read_logo(write(folder, "fuzzed.png", logo)).startswith((b"\x89PNG", b"\xff\xd8"))
    with pytest.raises(Refusal):
        find_font(write(folder, "fuzzed.ttf", font).name, folder)
