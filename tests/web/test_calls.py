"""The one interface between the page and Python, and the files that a static site writes."""

import json
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from generator import builtin_decks, load
from generator.kit.topics import TOPICS
from generator.loading.languages import language_codes
from generator.web.calls import QUICK, SLOW, answer, call
from generator.web.gallery import gallery, starting_deck
from generator.web.site import site_files
from generator.web.wire import Message
from tests.support.browsing import SMALL


def preview(**changes):
    return call("preview", Message({"deck": {"settings": SMALL | changes}})).data


def test_a_message_survives_packing():
    message = Message({"a": ["\n", "é\ud800"]}, {"x": b"\n\0", "empty": b"", "y/z.pdf": b"%"})
    assert Message.unpacked(message.packed()) == message


def test_the_calls_need_no_server():
    program = "import sys, generator.web.site; print({'flask', 'waitress'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_previews_start_without_the_code_that_makes_kits():
    unused = "{'pypdf', 'generator.kit.making', 'generator.kit.grouping'}"
    program = f"import sys, generator.web.calls; print({unused} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_a_request_of_any_shape_gets_a_problem_and_no_crash():
    rng = random.Random(3)
    odd = [None, 7, "x", [], [1], {}, {"settings": 1}, {"settings": {"a": 1}}, {"settings": {}}]
    for name in [*QUICK, *SLOW, "other"] * 12:
        keys = rng.sample(["deck", "language", "first", "groups", "class", "aside", "name"], 4)
        request = Message({key: rng.choice(odd) for key in keys})
        reply = Message.unpacked(answer(name, request.packed())).data
        assert "ours" not in reply, (name, request)
    assert Message.unpacked(answer("preview", b"{")).data["problems"]


@pytest.mark.parametrize(
    ("language", "grade", "numbers", "whole"),
    [
        ("es-ES", "3", "4,052\n12,500", "4052\n12500"),
        ("en-US", "4", "4.052\n4.5", "4052\n4.5"),
        ("de", "2", "4,5\n5,4", None),
    ],
)
def test_decimals_are_doubted_below_their_grade(language, grade, numbers, whole):
    assert preview(language=language, grade=grade, numbers=numbers)["decimals"]["whole"] == whole


@pytest.mark.parametrize(
    ("grade", "numbers"), [("5", "4.052\n4.5"), ("4", "4.5\n4.25"), ("3", "4,052\n4,502")]
)
def test_likely_numbers_are_not_doubted(grade, numbers):
    assert preview(grade=grade, numbers=numbers)["decimals"] is None


def test_each_wrong_line_of_a_list_is_named():
    rng = random.Random(5)
    for _ in range(10):
        lines = list(map(str, rng.sample(range(200, 999), 9)))
        typo, repeat = rng.sample(range(2, 9), 2)
        lines[typo], lines[repeat] = lines[typo][:2] + "O", lines[0]
        problems = preview(numbers="\n".join(lines))["problems"]
        assert [problem["line"] for problem in problems] == sorted([typo + 1, repeat + 1])


@pytest.mark.parametrize(
    "code",
    [
        code if code == "de" else pytest.param(code, marks=pytest.mark.slow)
        for code in language_codes()
    ],
)
def test_the_gallery_has_every_year_and_the_decks_that_the_command_builds(code):
    for name in builtin_decks():
        if name not in gallery(code):
            assert load(name).grade not in {
                one.grade for one in TOPICS[load(name).topic].years[code]
            }
            continue
        year = gallery(code)[name].year if code != "en-US" else None
        changes = {"year": year.name, "grade": year.grade or "K"} if year else {}
        built = load(name, settings={"language": code, **changes})
        assert starting_deck(name, code) == replace(built, name="deck"), name
    for entry in json.loads(site_files()[f"data/{code}.json"]())["decks"]:
        assert entry["title"] == starting_deck(entry["name"], code).title
    school = starting_deck("grade-2", code).language.school
    decks = [starting_deck(name, code) for name in gallery(code) if "grade" in name]
    shown = {deck.year or school.grade_names[deck.grade] for deck in decks}
    assert shown == {year.name for year in school.years}


def test_every_address_of_the_page_is_relative_and_among_its_files():
    files = site_files()
    wanted = re.findall(r'(?:href|src)="([^"#]+)"', files["index.html"]().decode())
    for deck in json.loads(files["data/de.json"]())["decks"]:
        wanted += [deck["picture"], deck["sample"]]
    for name in filter(lambda name: name.endswith((".js", ".css")), files):
        text = files[name]().decode()
        wanted += [f"static/{one}" for one in re.findall(r'from "(?:\./)?([^"]+)"', text)]
        wanted += re.findall(r"url\((?:\.\./)?([^)]+)\)", text)
    assert len(wanted) > 100
    assert set(filter(None, wanted)) - files.keys() == set()
