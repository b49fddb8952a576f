import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from generator import load
from generator.cli import terminal
from generator.cli.commands import show
from generator.validation.pages import Pdf
from tests.support.command import ROOT, SMALL, contents, flowing, tenfold
from tests.support.deck_files import write

HERE = Path()


def as_json(*words):
    result = tenfold(*words, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def first_page(path):
    with Pdf(path, Path(path).read_bytes()) as pdf:
        return flowing(" ".join(run.text for run in pdf.page(1).whole.runs))


def test_show_gives_exact_values():
    write(HERE, "d.yaml", 'game: tug-of-war\nnumbers: ["4,052.50", 7, 9]\nforms: [standard, chart]')
    cards = [(c["value"], c["form"], c["text"]) for c in as_json("show", "d.yaml")["cards"]]
    assert ("4052.5", "standard", "4,052.5") in cards
    assert ("7", "chart", None) in cards
    assert [value for value, _, _ in cards].count(None) == 4


def test_show_counts_the_digit_deck():
    cards = as_json("show", "ones-tens-hundreds")["cards"]
    assert Counter(card["value"] for card in cards) == dict.fromkeys("0123456789", 10)
    assert re.search(r"tens +60( +6){10}\n", tenfold("show", "ones-tens-hundreds").out)


def test_show_names_the_pairs_that_expose_a_misconception():
    write(HERE, "d.yaml", "game: tug-of-war\nnumbers: [0.5, 0.45, 0.625]\nforms: [standard, words]")
    found = {one["id"]: one for one in as_json("show", "d.yaml")["misconceptions"]}
    [pair] = found["longer-larger"]["pairs"]
    assert [face["value"] for face in pair] == ["0.45", "0.5"]
    assert "The longer decimal is larger: 1 pair 0.45 < 0.5" in flowing(
        tenfold("show", "d.yaml").out
    )


def test_list_shows_the_built_in_decks_whatever_is_in_the_folder():
    write(HERE, "grade-2", "not a deck")
    decks = {deck["name"]: deck["cards"] for deck in as_json("list")["decks"]}
    assert sorted(decks) == sorted(path.stem for path in (ROOT / "decks").glob("*.yaml"))
    assert (decks["grade-2"], decks["ones-tens-hundreds"]) == (64, 100)
    assert re.search(r"grade-k-support +48 +0 to 10 +standard, dots", tenfold("list").out)


def test_new_writes_a_deck_that_loads_and_never_overwrites():
    assert tenfold("new", "--grade", 3).status == tenfold("new", "--grade", "K").status == 0
    assert (load("my-deck.yaml").grade, load("my-deck-2.yaml").grade) == (3, 0)
    assert tenfold("new", "week 1.5", "--game", "ones-tens-hundreds").status == 0
    assert load("week 1.5.yaml").game == "ones-tens-hundreds"
    before = contents(HERE)
    for words in (["room.yaml"], ["room"], ["--grade", 9], ["room.yaml/inside"]):
        assert tenfold("new", *words).status == 2
    assert contents(HERE) == before


def test_simulate_repeats_for_a_seed_and_its_table_is_its_json():
    run = ("simulate", "room.yaml", "--players", 3, "--games", 200, "--seed")
    result = as_json(*run, 5)
    assert result == as_json(*run, 5) != as_json(*run, 6)
    table = tenfold(*run, 5).out
    figures = re.search(r"Rounds +([\d.]+) +([\d.]+) +([\d.]+)", table).groups()
    expected = [result["rounds"][name] for name in ("mean", "median", "p90")]
    assert list(map(float, figures)) == pytest.approx(expected, abs=0.051)
    assert sum(map(Fraction, re.findall(r"([\d.]+)%  █", table))) == 100
    assert len(re.findall(r"% to .*%", table)) == 3
    assert "assumption" in table


def test_simulate_narrates_the_game_that_it_counts():
    run = ("simulate", "ones-tens-hundreds", "--game", "raise-lower", "--level", "tens")
    rounds = re.findall(r"^Round \d+$", tenfold(*run, "--narrate").out, re.M)
    assert len(rounds) == as_json(*run, "--games", 1)["rounds"]["mean"]


def test_a_long_run_shows_progress_apart_from_its_json(monkeypatch):
    clock = iter(range(10**6))
    monkeypatch.setattr(terminal, "monotonic", lambda: next(clock))
    result = tenfold("simulate", "room.yaml", "--games", 20, "--json")
    assert "6 of 20 games" in result.err
    assert json.loads(result.out)["games"] == 20


def test_a_saved_offset_reaches_the_kit():
    assert tenfold("calibrate", "--printer", "Hall", "--paper", "a4").status == 0
    assert "tenfold calibrate --save" in first_page("output/calibration.pdf")
    assert tenfold("calibrate", "--save", "-1.5mm,2mm").status == 0
    assert tenfold("calibrate", "--save", "1mm,0mm", "--printer", "Hall").status == 0
    for flags, offset in (([], "-1.5mm,2mm"), (["--printer", "hall"], "1mm,0mm")):
        tenfold("build", "room.yaml", "--only", "cards", *flags)
        assert f"back-offset: {offset}" in Path("output/room/deck.yaml").read_text()


def test_reprint_takes_the_kit_and_only_the_cards_named():
    write(HERE, "mine/grade-2.yaml", SMALL)
    tenfold("build", "mine/grade-2.yaml", "--only", "cards", "--blanks", 2, "--sets", 2, "-o", ".")
    codes = {card["text"]: card["code"] for card in as_json("show", "room.yaml")["cards"]}
    lost = f"{codes['503']},{codes['300 + 5'].lower()}"
    assert tenfold("reprint", "grade-2", lost).err.startswith("--set: ")
    assert "Room 12: 2 cards" in tenfold("reprint", "grade-2", lost, "--set", 2).out
    words = first_page("output/reprint.pdf").split()
    assert set(words) & set(codes.values()) == {codes["503"], codes["300 + 5"]}


def test_export_fills_the_folder_and_replaces_its_last_export():
    assert tenfold("export", "room.yaml", "--to", "png", "-o", "out", "--blanks", 1).status == 0
    assert len(list(Path("out").glob("*.png"))) == 11
    assert tenfold("export", "room.yaml", "--to", "png", "-o", "out").status == 0
    assert len(list(Path("out").glob("*.png"))) == 10


def test_the_schema_is_the_one_in_the_docs():
    in_docs = json.loads((ROOT / "docs" / "deck.schema.json").read_bytes())
    assert json.loads(tenfold("schema").out) == in_docs


@pytest.mark.parametrize(
    ("flags", "expected"), [([], (None, True)), (["--port", 8123, "--no-browser"], (8123, False))]
)
def test_serve_hands_over_its_flags(monkeypatch, flags, expected):
    calls = []

    def serve(port, open_browser):
        calls.append((port, open_browser))
        raise KeyboardInterrupt

    monkeypatch.setattr("generator.web.server.serve", serve)
    assert tenfold("serve", *flags).status == 0
    assert calls == [expected]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("bild", "Did you mean 'build'? See"),
        ("build --papr a4", "Did you mean '--paper'"),
        ("build --pap a4", "does not take '--pap'"),
        ("build --sets", "needs a value"),
        ("build room.yaml --only cards -o room.yaml", "out of the way"),
        ("build room.yaml --printer attic", "tenfold calibrate"),
        ("show", "needs DECK"),
        ("show room.yaml grade-2", "does not take 'grade-2'"),
        ("show grade-22", "Did you mean 'grade-2'"),
        ("validate .", "no deck.yaml"),
        ("simulate room.yaml --players 1", "--players: "),
        ("simulate room.yaml --games -3", "--games: "),
        ("simulate room.yaml --games many", "not a whole number"),
        ("simulate room.yaml --game chess", "tug-of-war"),
        ("calibrate --save 2", "2mm"),
        ("calibrate --save 1mm,1mm --back-offset 2mm,2mm", "--save"),
        ("reprint room.yaml QQ", "no card 'QQ'"),
        ("export room.yaml", "needs --to"),
        ("export room.yaml --to pgn", "png"),
        ("serve --port 70000", "65535"),
    ],
)
def test_bad_input_gets_a_cause_and_a_fix(line, hint):
    result = tenfold(*line.split())
    assert (result.status, result.out) == (2, "")
    assert hint in result.err
    assert "\n  Fix: " in result.err
    assert list(contents(HERE)) == ["room.yaml"]


def test_a_users_text_is_shown_as_typed_and_never_obeyed():
    write(HERE, "d.yaml", SMALL.replace("Room 12", '"[bold]100% {0} :smile: [/x]"'))
    assert tenfold("show", "d.yaml").out.startswith("[bold]100% {0} :smile: [/x]: 9 cards")
    assert tenfold("show", "\x1b[2Jlost.yaml").err.startswith("\\x1b[2Jlost.yaml: ")


def test_a_failure_of_our_own_is_a_message_and_not_bad_input(monkeypatch):
    monkeypatch.setattr(show, "say_cards", lambda *_: 1 / 0)
    result = tenfold("show", "room.yaml")
    assert result.status == 70
    assert "ZeroDivisionError" in result.err
    assert "Traceback" not in result.err


@pytest.mark.parametrize("damaged", [b"printers: [", b"%PDF-1.4", b"printers: 3"])
def test_saving_a_printer_is_the_way_out_of_damaged_settings(tmp_path, monkeypatch, damaged):
    monkeypatch.setenv("TENFOLD_CONFIG", str(tmp_path))
    (tmp_path / "settings.yaml").write_bytes(damaged)
    assert "calibrate --save" in tenfold("show", "grade-2").err
    assert "settings.damaged-1.yaml" in tenfold("calibrate", "--save", "1mm,2mm").out
    assert (tmp_path / "settings.damaged-1.yaml").read_bytes() == damaged
    assert tenfold("show", "grade-2").status == 0


def test_show_gives_both_numbers_of_a_ticket_s_fact():
    questions = as_json("show", "multiplication-3")["tickets"][0]["questions"]
    facts = [question for question in questions if question["kind"] == "times"]
    assert facts
    for fact in facts:
        assert int(fact["of"]) * int(fact["by"]) == int(fact["answer"])
