"""`tenfold groups`, from a kit or a pack, and the validator's checks of the grid."""

import csv
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import generator
from generator import ValidationError, load_text
from generator.documents.student import class_grid
from generator.kit.pack import making as pack_making
from generator.kit.tickets import class_grid_csv, tickets_of
from generator.loading import grid_answers
from generator.loading.languages import language_codes
from tests.support.children import groups_of, headings, rows_of
from tests.support.command import OTHER, ROOT, SMALL, tenfold
from tests.support.documents import page_texts
from tests.support.grids import STORED, as_csv
from tests.support.grouping import make_groups

DECK = load_text(SMALL)
SHARED = ROOT.parent / "shared/inputs/grids"
SWAP = {"<": ">", ">": "<"}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("room.yaml").write_text(SMALL, encoding="utf-8")
    Path("support.yaml").write_text(OTHER.replace("305, 350, 530", "35, 53, 70"), encoding="utf-8")


def build(deck="room.yaml", only="student-pages,class-grid"):
    assert tenfold("build", deck, "--only", only).status == 0
    return Path("output", Path(deck).stem)


def keys_of(deck):
    """The right answers by each ticket's code, as `show --json` gives them."""
    tickets = json.loads(tenfold("show", deck, "--json").out)["tickets"]
    return {one["code"]: [question["answer"] for question in one["questions"]] for one in tickets}


def fill_in(grid, answers):
    """Puts each child, with a code and answers, on the next blank row that has that code."""
    rows = list(csv.reader(grid.read_text(encoding="utf-8-sig").splitlines()))
    for name, code, typed in answers:
        row = next(row for row in rows if row[:2] == ["", code])
        row[: 2 + len(typed)] = [name, code, *typed]
    grid.write_bytes(as_csv(rows))


def grouped(folder, grid):
    result = tenfold("groups", folder, grid, "--json")
    assert result.status == 0, result.err
    return {group["id"]: group["children"] for group in json.loads(result.out)["groups"]}


def test_from_a_kit_to_its_groups_and_scores():
    kit = build()
    (kit / ".tenfold.json").unlink()  # as when a folder is copied without its hidden files
    code, right = next(iter(keys_of("room.yaml").items()))
    swapped = [SWAP.get(answer, answer) for answer in right]
    fill_in(kit / "class-grid.csv", [("Ana", code, right), ("Ben", code, swapped)])
    result = tenfold("groups", kit, kit / "class-grid.csv", "--json")
    unswapped = sum(answer not in SWAP for answer in right)
    assert json.loads(result.out) == {
        "groups": [
            {"id": "swapped-signs", "children": ["Ben"]},
            {"id": "secure", "children": ["Ana"]},
        ],
        "scores": [
            {"name": "Ana", "ticket": code, "week": 1, "right": len(right), "asked": len(right)},
            {"name": "Ben", "ticket": code, "week": 1, "right": unswapped, "asked": len(right)},
        ],
    }
    assert "Ben" in page_texts(Path("output/groups.pdf").read_bytes())[0]
    assert "Ben" not in "".join(page_texts(Path("output/group-practice.pdf").read_bytes()))
    assert tenfold("validate", kit).err.count("class-grid.csv") == 0  # it is hers now


@pytest.mark.slow
def test_one_grid_serves_a_packs_levels():
    made = tenfold("pack", "support.yaml", "room.yaml", "--children", "2,3", "-o", "pack",
                   "--only", "student-pages")  # fmt: skip
    assert "class-grid.csv" in made.out
    keys = keys_of("support.yaml") | keys_of("room.yaml")
    grid = Path("pack/class-grid.csv")
    codes = [line.split(",")[1] for line in grid.read_text(encoding="utf-8").splitlines()[1:]]
    assert [codes.count(code) for code in keys] == [2, 2, 3, 3]

    blank = grid.read_bytes()
    grid.write_bytes(blank.replace(codes[0].encode(), b"A"))
    assert "class-grid" in [fault.kind for fault in generator.validate("pack").faults]
    grid.write_bytes(blank)
    fill_in(grid, [(name, *key) for name, key in zip("WXYZ", keys.items(), strict=True)])
    assert grouped("pack", grid) == {"secure": list("WXYZ")}


def test_codes_reach_an_earlier_build_and_the_kit_next_door():
    keys = keys_of("room.yaml")
    build(only="student-pages")
    Path("room.yaml").write_text(SMALL + "seed: 2\n", encoding="utf-8")
    kit = build(only="student-pages")
    build("support.yaml", only="student-pages")
    keys |= keys_of("room.yaml") | keys_of("support.yaml")
    rows = [[f"c{n}", code, *right] for n, (code, right) in enumerate(keys.items())]
    Path("grid.csv").write_bytes(as_csv([["Name", "Ticket", *range(1, 20)], *rows]))
    assert grouped(kit, "grid.csv") == {"secure": [f"c{n}" for n in range(6)]}


def test_the_record_decides_and_not_the_deck_file():
    kit = build()
    code, right = next(iter(keys_of("room.yaml").items()))
    fill_in(kit / "class-grid.csv", [("Ana", code, right)])
    (kit / "deck.yaml").write_text(SMALL + "seed: 2\n", encoding="utf-8")
    assert grouped(kit, kit / "class-grid.csv") == {"secure": ["Ana"]}

    (kit / "tickets.yaml").unlink()
    old = shutil.copytree(ROOT / "tests/releases/format-1/kit", "old")
    for folder, words in ((kit, "no tickets.yaml"), (old, "other questions"), ("x", "not a kit")):
        result = tenfold("groups", folder, kit / "class-grid.csv", "-o", "none")
        assert result.status == 2
        assert words in " ".join(result.err.split())
    assert not Path("none").exists()


@pytest.mark.parametrize("code", language_codes())
def test_the_kits_own_grid_is_read_back(code):
    deck = load_text(f"{SMALL}language: {code}\nchildren: 3\n")
    first, *rows = class_grid_csv(deck).decode("utf-8-sig").splitlines()
    assert [row[1] for row in rows] == list("AAABBB")
    mark = rows[0][0]
    filled = mark.join(["Ana", rows[0].split(mark)[1], *rows_of(deck, "", "secure")[0][2:]])
    assert groups_of(deck, "\n".join([first, filled, *rows]).encode()) == {"Ana": "secure"}


@pytest.mark.parametrize("heading", ["=1+1", "+Name", "@Name", "-Name"])
def test_a_heading_of_her_own_stays_text(heading):
    Path("texts").mkdir()
    Path("texts/groups.yaml").write_text(f'typed:\n  name: "{heading}"\n', encoding="utf-8")
    Path("room.yaml").write_text(SMALL + "texts: texts\n", encoding="utf-8")
    deck = generator.load("room.yaml")
    blank = class_grid_csv(deck)
    assert blank.startswith(f"'{heading},Ticket,".encode())
    assert groups_of(deck, blank + as_csv(rows_of(deck, "Ana", "secure"))) == {"Ana": "secure"}


def a_column_short(data):
    return re.sub(rb",\d*\r\n", b"\r\n", data)


WRONG_GRIDS = {
    "a column for each of": a_column_short,
    "like the headings": lambda data: data.replace(b",\r\n", b"\r\n", 1),
    "rows for ticket 'A-KMTXR'": lambda data: re.sub(rb"A-\w+", b"A-KMTXR", data),
    "29 rows": lambda data: data[: data.rindex(b"\r\n,") + 2],
    "will not run": lambda data: b"=" + data,
}


@pytest.mark.parametrize("words", WRONG_GRIDS)
def test_a_wrong_csv_grid_fails_the_build(monkeypatch, words):
    wrong = WRONG_GRIDS[words](class_grid_csv(DECK))
    monkeypatch.setattr(class_grid, "blank_csv", lambda levels: wrong)
    with pytest.raises(ValidationError, match=words):
        generator.make(DECK, only="class-grid")


def test_a_wrong_csv_grid_fails_a_pack(monkeypatch):
    monkeypatch.setattr(
        pack_making, "class_grid_csv", lambda deck: a_column_short(class_grid_csv(deck))
    )
    with pytest.raises(ValidationError, match="a column for each of"):
        pack_making.make_pack([DECK], [2], only="student-pages")


def test_validate_reads_a_blank_csv_grid():
    grid = build(only="class-grid") / "class-grid.csv"
    assert generator.validate(grid.parent).faults == ()
    grid.write_bytes(a_column_short(grid.read_bytes()))
    assert [fault.file for fault in generator.validate(grid.parent).faults] == ["class-grid.csv"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda ticket: replace(ticket, others=ticket.others[1:]), "as the questions"),
        (lambda ticket: replace(ticket, pairs=ticket.pairs[::-1]), "in the title"),
    ],
)
def test_a_paper_grid_for_other_tickets_fails_the_build(monkeypatch, change, words):
    other = tuple(map(change, tickets_of(DECK)))
    real = class_grid._page
    monkeypatch.setattr(class_grid, "_page", lambda write, _: real(write, other[0]))
    with pytest.raises(ValidationError, match=words):
        generator.make(DECK, only="class-grid")


def test_a_reader_that_flips_signs_is_caught(monkeypatch):
    real = grid_answers._meaning

    def flipped(*arguments):
        meaning = real(*arguments)
        return -meaning if isinstance(meaning, int) else meaning

    monkeypatch.setattr(grid_answers, "_meaning", flipped)
    with pytest.raises(ValidationError):
        make_groups(DECK, [headings(DECK), *rows_of(DECK, "Ana", "secure")])


def test_names_are_printed_as_typed_and_stay_text():
    names = ["O’Brien", "Nguyễn Thị", "**{name}**", "=SUM(A1)", "007", "<b>Łucja</b>", "محمد"]
    answers = rows_of(DECK, "", "swapped-signs")[0][1:]
    made = make_groups(DECK, [headings(DECK), *([name, *answers] for name in names)])
    assert made.as_json()["groups"] == [{"id": "swapped-signs", "children": names}]
    page = page_texts(made.files["groups.pdf"])[0].replace(" ", "")
    for name in [*names[:-1], "(row 8 of the grid)"]:
        assert name.replace(" ", "") in page


def test_a_class_that_was_away_gets_its_list_and_no_practice():
    files = make_groups(DECK, [headings(DECK), ["Ana"]]).files
    assert list(files) == ["groups.pdf"]
    assert "Ana" in page_texts(files["groups.pdf"])[0]


SHARED_RESULTS = {
    "absent-namesake.csv": "'Emma': Row 2 has this name",
    "first-and-last.csv": "swapped-signs: Mia Novak secure: Mia Ortiz, Leo Park",
    "form-export.csv": "swapped-signs: Leo secure: Mia",
    "fraction-as-date.csv": "'Mia', question 9: '10-Aug' is a date",
    "fraction-products.csv": "secure: Mia",
    "fraction-sum.csv": "secure: Mia",
    "macintosh.csv": "swapped-signs: Begoña secure: José, Zoë",
    "merged-names.xlsx": "swapped-signs: Leo secure: Mia",
    "name-vorname.csv": "swapped-signs: Tom Keller secure: Mia Keller, Leo Park",
    "one-for-right.csv": "'Ana', question 9: 1 may be",
    "other-tickets.csv": "belong to other questions",
    "pupil-ids.csv": "swapped-signs: Mia Ortiz (1077) secure: Mia Ortiz (1041), Leo Park",
    "sum-as-formula.xlsx": "secure: Ana",
    "surname-column.csv": "swapped-signs: Mia Novak secure: Mia Ortiz, Leo Park",
}


@pytest.mark.slow
@pytest.mark.skipif(not SHARED.is_dir(), reason="the outside grids are not here")
@pytest.mark.parametrize("name", SHARED_RESULTS)
def test_outside_grids(name):
    kit = STORED / ("grade-5-support" if name.startswith("fraction") else "grade-2")
    result = tenfold("groups", kit, SHARED / name)
    assert SHARED_RESULTS[name] in " ".join((result.out + result.err).split())
