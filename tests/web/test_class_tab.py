"""The Class tab: a class, its marks, its groups and its term."""

import json
import re
import shutil
import zlib
from base64 import urlsafe_b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator import load
from generator.kit.tickets import tickets_of
from tests.support.browsing import downloaded, field, press, reaches, type_numbers, unzipped
from tests.support.marking import (
    OPPOSITE,
    add_class,
    close_marking,
    finish,
    listed_under,
    open_paper,
    open_tab,
    pdf_pages,
    printed_tickets,
    question,
    reload_tab,
    right_row,
    roll,
    signs_of,
    start_ticket,
    storage_of,
    swap_every_sign,
    tap,
    upload_grid,
)

pytestmark = pytest.mark.slow

RELEASE = Path(__file__).parents[1] / "releases/format-2"
SWAPS = "swaps the signs"


@pytest.fixture
def tab(page, no_kits):
    """The Class tab of grade 2. Marking needs no kit."""
    open_tab(page)
    return page


def full_marks(ticket, less=0):
    return f"{len(ticket.questions) - less}/{len(ticket.questions)}"


def first_unequal(ticket):
    return next((at, sign) for at, sign in signs_of(ticket).items() if sign != "=")


def test_a_class_is_kept_once_for_every_deck_and_can_be_changed_and_deleted(tab):
    add_class(tab, "1. Mia\r\n\r\n2. Mia\r\n3. Ortiz, Zoë\r\nBen\tOkafor\r\n<b>Al</b>\r\n")
    start_ticket(tab)
    finish(tab)
    close_marking(tab)
    names = roll(tab).locator("b")
    expect(names).to_have_text(["Mia (1)", "Mia (2)", "Ortiz, Zoë", "Ben Okafor", "<b>Al</b>"])

    open_tab(tab, "grade-4")
    press(tab, "Edit the class")
    tab.get_by_label("Name of the class").fill("Owls")
    tab.get_by_role("textbox", name="Child 2").fill("Mia Novak")
    tab.get_by_role("group", name="Child 5").get_by_role("button").click()
    tab.get_by_label("Children to add").fill("Uri, Vic, Wren")
    press(tab, "Add 3 children")
    press(tab, "Close")
    add_class(tab, ["Pia"], "Foxes")
    reload_tab(tab)
    expect(tab.get_by_label("Your class").locator("option")).to_have_text(["Owls", "Foxes"])
    tab.get_by_label("Your class").select_option(label="Owls")
    expect(names).to_have_text(
        ["Mia", "Mia Novak", "Ortiz, Zoë", "Ben Okafor", "Uri", "Vic", "Wren"]
    )

    for button in ("Edit the class", "Delete this class"):
        press(tab, button)
    tab.get_by_role("dialog").last.get_by_role("button", name="Delete", exact=True).click()
    expect(tab.get_by_label("Your class").locator("option")).to_have_text(["Foxes"])
    expect(tab.locator("dialog")).to_have_count(0)
    assert "Novak" not in storage_of(tab) + tab.content()


def test_deleting_a_child_a_day_and_the_class_can_each_be_undone(tab):
    def confirm():
        tab.get_by_role("dialog").last.get_by_role("button", name="Delete", exact=True).click()

    def stored_classes():
        return tab.evaluate(
            "Object.entries(localStorage).filter(([key]) => key.startsWith('tenfold.class.'))"
            ".map(([, stored]) => JSON.parse(stored))"
        )

    ticket, _ = printed_tickets()
    add_class(tab, ["Zoë", "Ben", "Eli"])
    start_ticket(tab)
    finish(tab)
    swap_every_sign(tab, ticket)
    close_marking(tab)
    before = stored_classes()
    assert len(before[0]["days"][0]["papers"]) == 2

    press(tab, "Edit the class")
    tab.get_by_role("group", name="Child 2").get_by_role("button").click()
    confirm()
    press(tab, "Close")
    tab.locator(".day").get_by_role("button", name="Delete", exact=True).click()
    confirm()
    press(tab, "Edit the class")
    press(tab, "Delete this class")
    confirm()
    assert stored_classes() == []

    for deleted in ("A class was deleted.", "The answers of", "A child was removed."):
        expect(tab.locator(".undo")).to_contain_text(deleted)
        press(tab, "Undo")
    expect(roll(tab).locator("b")).to_have_text(["Zoë", "Ben", "Eli"])
    expect(tab.get_by_role("button", name="Undo")).to_have_count(0)
    assert stored_classes() == before


@pytest.mark.on_site
def test_only_what_was_wrong_is_entered_and_the_names_go_no_further(tab, tmp_path):
    ticket, _ = printed_tickets()
    number, sign = first_unequal(ticket)
    add_class(tab, ["Zoë", "Ben", "Eli", "Wren", "Sam"])
    start_ticket(tab)
    finish(tab)
    swap_every_sign(tab, ticket)
    tab.keyboard.press("Enter")
    tap(tab, number, OPPOSITE[sign])
    finish(tab)
    press(tab, "Absent")
    tap(tab, 6, "Blank")
    press(tab, "The rest is blank too")
    finish(tab)

    reload_tab(tab)
    unequal = sum(sign != "=" for sign in signs_of(ticket).values())
    expect(roll(tab).locator("small")).to_have_text(
        [
            full_marks(ticket),
            full_marks(ticket, less=unequal),
            full_marks(ticket, less=1),
            "Absent",
            f"5/{len(ticket.questions)}",
        ]
    )
    expect(listed_under(tab, SWAPS)).to_have_text("Ben")
    expect(listed_under(tab, "Secure")).to_have_text("Zoë · Eli")
    expect(listed_under(tab, "Not clear yet")).to_have_text("Sam")
    files = unzipped(downloaded(tab, "Download the groups’ lessons", tmp_path))
    assert re.search(f"{SWAPS}.*Ben.*Zoë.*Wren", pdf_pages(files["groups.pdf"])[0])

    assert "Zoë" not in downloaded(tab, "Save deck file", tmp_path).read_text("utf-8")
    press(tab, "Share")
    link = tab.get_by_label("Link", exact=True).input_value().rpartition("/")[2]
    assert b"Wren" not in zlib.decompress(urlsafe_b64decode(link + "=="))


def test_a_child_whom_she_has_not_marked_is_never_faultless(tab):
    ticket, _ = printed_tickets()
    number, sign = first_unequal(ticket)
    add_class(tab, ["Ava", "Ben", "Cora", "Dev"])
    start_ticket(tab)
    tab.locator("#mark-next").dblclick()
    for _ in range(5):  # Enter is held down
        tab.keyboard.down("Enter")
    tab.keyboard.up("Enter")
    tap(tab, number, OPPOSITE[sign])
    close_marking(tab)
    done = full_marks(ticket)
    expect(roll(tab).locator("small")).to_have_text([done, done, "Unfinished", "To do"])
    expect(listed_under(tab, "Secure")).to_have_text("Ava · Ben")
    expect(listed_under(tab, "Not counted yet")).to_have_text("Cora · Dev")


def test_keys_enter_a_number_or_a_cross_for_any_question(tab):
    ticket, _ = printed_tickets()
    last = len(ticket.questions)
    add_class(tab, ["Ava"])
    start_ticket(tab)
    tab.keyboard.type(f"1x2-{last - 1}=4321\n{last}x\n")
    expect(roll(tab)).to_have_text([f"Ava {full_marks(ticket, less=4)}"])
    open_paper(tab, "Ava")
    expect(question(tab, last - 1).get_by_role("textbox")).to_have_value("4321")
    expect(question(tab, 2).get_by_label("Blank")).to_be_checked()


def test_kindergarten_is_marked_with_its_pictures_in_view(tab):
    ticket, _ = printed_tickets("grade-k")
    open_tab(tab, "grade-k")
    add_class(tab, ["Ada"])
    start_ticket(tab)
    drawn = [face for pair in ticket.pairs for face in pair if not face.text]
    assert drawn
    expect(tab.locator(".questions img")).to_have_count(len(drawn))
    assert tab.locator(".questions img").first.evaluate("image => image.naturalWidth") > 20
    number, sign = first_unequal(ticket)
    tap(tab, ticket.labels[number], "R" if sign == ">" else "L")
    finish(tab)
    expect(roll(tab)).to_have_text([f"Ada {full_marks(ticket, less=1)}"])


def test_children_take_different_levels_and_no_answer_passes_to_another_question(tab, tmp_path):
    core, _ = printed_tickets()
    support, _ = printed_tickets("grade-2-support")
    add_class(tab, ["Ava", "Ben"])
    start_ticket(tab)
    finish(tab)
    tap(tab, 1, "Blank")
    press(tab, "Another ticket")
    tab.get_by_role("dialog").last.get_by_label("Deck").select_option("support")
    tab.get_by_role("button", name=support.code).click()
    expect(tab.locator("#mark-next")).to_have_text("All right")
    tab.get_by_role("dialog").get_by_label("Ticket", exact=True).select_option(core.code)
    expect(question(tab, 1).get_by_label("Blank")).to_be_checked()
    tab.get_by_role("dialog").get_by_label("Ticket", exact=True).select_option(support.code)
    expect(tab.locator("#mark-next")).to_be_enabled()
    question(tab, 1).get_by_role("radio", checked=True).focus()
    swap_every_sign(tab, support)
    finish(tab)
    expect(listed_under(tab, SWAPS)).to_have_text("Ben")
    files = unzipped(downloaded(tab, "Download the groups’ lessons", tmp_path))
    words = " ".join(pdf_pages(files["groups.pdf"]))
    assert re.search(f"Ben \\d+ of \\d+ on {support.code}", words)
    assert re.search(f"Ava \\d+ of \\d+ on {core.code}", words)


def test_marks_stay_with_their_questions_whatever_happens_to_the_deck(tab, tmp_path):
    ticket, _ = printed_tickets()
    add_class(tab, ["Ben"])
    start_ticket(tab)
    swap_every_sign(tab, ticket)
    finish(tab)
    press(tab, "Choose other numbers")
    with tab.expect_download() as download:
        press(tab, "Download the groups’ lessons")
        field(tab, "level").get_by_label("Support").check()
    words = " ".join(pdf_pages(unzipped(download.value.path())["groups.pdf"]))
    assert SWAPS in words
    assert ticket.code in words

    type_numbers(tab, "12\n3O")
    reaches(tab, "wrong")
    reload_tab(tab)
    expect(listed_under(tab, SWAPS)).to_have_text("Ben")
    open_paper(tab, "Ben")
    number, sign = first_unequal(ticket)
    expect(question(tab, number).get_by_label(OPPOSITE[sign], exact=True)).to_be_checked()


def test_groups_leave_the_screen_as_soon_as_an_answer_changes(tab, network):
    ticket, _ = printed_tickets()
    add_class(tab, ["Ben"])
    start_ticket(tab)
    finish(tab)
    expect(listed_under(tab, "Secure")).to_have_text("Ben")
    open_paper(tab, "Ben")
    network.holds = lambda name: name == "scores"
    swap_every_sign(tab, ticket)
    finish(tab)
    network.wait_until_held()
    expect(tab.locator(".found")).to_be_empty()
    expect(roll(tab)).to_have_text(["Ben ✓"])
    expect(tab.get_by_role("button", name="Download the groups’ lessons")).to_be_hidden()
    network.release()
    expect(listed_under(tab, SWAPS)).to_have_text("Ben")


def test_an_upload_is_kept_and_its_unreadable_cell_is_named_and_corrected(tab, tmp_path):
    ticket, _ = printed_tickets()
    support, _ = printed_tickets("grade-2-support")
    add_class(tab, ["Ava", "Ben", "Wren", "Dev"])
    ben = right_row("ben ", ticket, "A")
    ben[4] = "qq"
    rows = [right_row("Ava", ticket), ben, ["Wren", "A", "absent"], right_row("Noor", support)]
    upload_grid(tab, tmp_path, rows)
    expect(tab.locator("#class")).to_contain_text("New to the class: Noor.")
    upload_grid(tab, tmp_path, rows)
    expect(tab.locator("#class")).not_to_contain_text("New to the class")

    reload_tab(tab)
    standings = [full_marks(ticket), "Check", "Absent", "To do", full_marks(support)]
    expect(roll(tab).locator("small")).to_have_text(standings)
    expect(tab.locator(".which-day option")).to_have_count(1)
    expect(tab.locator(".day .problem")).to_contain_text(re.compile("Ben, question 3: .qq"))
    press(tab, "Ben, question 3:")
    box = question(tab, 3).get_by_role("textbox")
    expect(box).to_have_value("qq")
    expect(box).to_have_attribute("aria-invalid", "true")
    tap(tab, 3, f"{signs_of(ticket)[3]} (right)")
    close_marking(tab)
    expect(listed_under(tab, "Secure")).to_have_text("Ava · Ben · Noor")


def test_a_doubtful_one_stays_flagged_until_she_settles_it(tab, tmp_path):
    ticket, _ = printed_tickets()
    signs = list(signs_of(ticket).values())
    upload_grid(tab, tmp_path, [["Ava", "A", *signs, *["1"] * len(ticket.others)]])
    expect(tab.locator(".day .problem")).to_have_count(len(ticket.others))
    open_paper(tab, "Ava")
    for number in range(len(signs) + 1, len(ticket.questions) + 1):
        question(tab, number).get_by_label("(right)").check()
    finish(tab)
    expect(roll(tab)).to_have_text([f"Ava {full_marks(ticket)}"])


def test_a_grid_from_an_older_kit_asks_for_that_kit(tab, tmp_path):
    key = old_marks()["grade 2"]["marks"]["tickets"][0]["answers"]
    upload_grid(tab, tmp_path, [[f"Child {letter}", "A", *key] for letter in "abcdefgh"])
    expect(tab.locator("dialog .problem").first).to_be_visible()
    assert "tenfold.class." not in storage_of(tab)
    tab.locator("#kit-file").set_input_files(old_kit(tmp_path))
    expect(tab.locator(".tickets button")).not_to_contain_text(printed_tickets()[0].code)
    tab.locator(".tickets button").click()
    expect(roll(tab).locator("small")).to_have_text(["12/12"] * 8)


def test_the_term_shows_who_has_moved_on_screen_and_on_one_page(tab, tmp_path):
    first, second = printed_tickets()

    def swapped(name, ticket):
        row = right_row(name, ticket)
        return row[:2] + [OPPOSITE.get(cell, cell) for cell in row[2:]]

    before = [swapped("Lia", first), swapped("Max", first), right_row("Ava", first)]
    after = [right_row("Lia", second), swapped("Max", second), swapped("Ava", second)]
    upload_grid(tab, tmp_path, [*before, *after, right_row("Wren", second)])
    moves = ["Now secure", "Secure before, but not now", "Not moved yet", "Nothing to compare yet"]
    expect(tab.locator(".moves caption")).to_have_text(moves)
    expect(tab.locator(".moves tbody th")).to_have_text(["Lia", "Ava", "Max", "Wren"])
    expect(tab.locator(".moves td").first).to_contain_text(SWAPS)
    expect(listed_under(tab, "Secure")).to_have_text("Lia · Wren")
    [words] = pdf_pages(downloaded(tab, "Download as one page", tmp_path).read_bytes())
    assert re.search(".*".join([moves[0], "Lia", SWAPS, full_marks(second), "Secure"]), words)
    assert re.search(".*".join([moves[1], "Ava", moves[2], "Max", moves[3], "Wren"]), words)


def test_long_numbers_are_never_broken(visit, no_kits):
    page = visit(width=320)
    open_tab(page, "grade-4")
    add_class(page, ["Ava"])
    start_ticket(page)
    broken = """() => [...document.querySelectorAll(".side, .answers span")].flatMap(node => {
      const text = node.firstChild;
      return [...(text?.data ?? "").matchAll(/[\\d,]{5,}/g)].map(({0: number, index}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + number.length);
        const boxes = range.getClientRects();
        return boxes.length > 1 || boxes[0].right > innerWidth;
      });
    })"""
    assert set(page.evaluate(broken)) == {False}


def test_the_print_plan_changes_only_when_she_changes_it(tab):
    menus = tab.locator(".group select")
    counts = tab.locator(".group input")
    press(tab, "Add a group")
    counts.first.fill("20")
    counts.last.fill("6")
    for level in ("Support", "Stretch", "Core"):
        field(tab, "level").get_by_label(level).check()
        assert [menu.input_value() for menu in menus.all()] == ["core", "support"]
        assert [count.input_value() for count in counts.all()] == ["20", "6"]
    type_numbers(tab, "12\n21\n30")
    expect(tab.locator("#class")).to_contain_text("A group’s deck is gone")
    expect(menus).to_have_count(2)


def test_the_summary_counts_her_children(page):
    open_tab(page, "grade-k-support")
    add_class(page, [f"Child {number}" for number in range(26)])
    expect(page.locator("#facts")).to_contain_text("for 26 children")
    expect(page.locator(".group input")).to_have_value("26")
    page.locator(".group input").fill("22")
    expect(page.locator("#facts")).to_contain_text("for 22 children")


def test_a_full_storage_is_told_of_and_loses_nothing_on_the_page(tab):
    add_class(tab, ["Ava"])
    tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    start_ticket(tab)
    finish(tab)
    expect(tab.locator("#class")).to_contain_text("could not keep your last changes")
    expect(listed_under(tab, "Secure")).to_have_text("Ava")


def old_marks():
    """The decks that Tenfold 0.2's page stored."""
    decks = map(json.loads, old_storage().values())
    return {f"grade {deck['settings']['grade']}": deck for deck in decks}


def old_storage():
    return json.loads((RELEASE / "page/marks.json").read_text("utf-8"))


def old_kit(folder):
    return shutil.make_archive(folder / "kit", "zip", RELEASE / "tickets", "grade-2")


def test_the_last_releases_marks_open_as_names_and_answers_scored_by_their_key(tab, tmp_path):
    tab.evaluate("stored => Object.assign(localStorage, stored)", old_storage())
    tab.reload()
    tab.evaluate("id => { location.hash = '#my/' + id }", old_marks()["grade 2"]["id"])
    reload_tab(tab)
    assert [one.input_value() for one in tab.locator(".group select").all()] == ["core", "support"]
    tab.get_by_label("Your class").select_option(index=1)
    # Theo took the right for the left, and drew 3 dots for 20.
    expect(roll(tab)).to_have_text(["Ada 8/8", "Theo 6/8"])

    tab.get_by_label("Your class").select_option(index=0)
    expect(roll(tab).nth(1)).to_have_text("Ben 12/12")
    tab.locator(".which-day select").select_option(index=0)
    standings = ["Zoë 12/12", "Ben 5/12", "Mia (1) 10/12", "Mia (2) 5/12", "Wren Absent"]
    expect(roll(tab)).to_have_text([*standings, "Noor To do", "Child 7 Check"])
    expect(tab.locator(".found")).to_be_empty()
    open_paper(tab, "Mia (1)")
    expect(question(tab, 9).get_by_role("textbox")).to_have_value("6")
    close_marking(tab)
    assert (
        "Ben 5/12" in pdf_pages(downloaded(tab, "Download as one page", tmp_path).read_bytes())[0]
    )
    assert storage_of(tab).count("Zoë") == 1  # so deleting the class deletes her name

    tab.locator("#old-kit-file").set_input_files(old_kit(tmp_path))
    expect(listed_under(tab, SWAPS)).to_have_text("Ben")
    expect(tab.locator(".moves caption").first).to_have_text("Now secure")


def test_each_weeks_tickets_are_marked_by_their_own_questions(tab, tmp_path):
    first_week = printed_tickets()[0]
    second_week = tickets_of(load("grade-2", settings={"week": 2}))[0]
    add_class(tab, ["Ava", "Bo"])
    tab.get_by_label("Week", exact=True).fill("2")
    upload_grid(tab, tmp_path, [right_row("Ava", first_week, "A")])
    expect(tab.locator("dialog")).to_contain_text("Choose the week")
    expect(tab.locator(".tickets button")).to_contain_text(second_week.code)
    tab.locator("#ticket-week").fill("1")
    tab.locator(".tickets button", has_text=first_week.code).click()
    expect(roll(tab).first).to_contain_text(full_marks(first_week))

    upload_grid(tab, tmp_path, [right_row("Bo", second_week)])
    expect(roll(tab).last).to_contain_text(full_marks(second_week))
    reload_tab(tab)
    days = tab.locator(".which-day option")
    expect(days).to_have_text([re.compile(first_week.code), re.compile("week 2$")])
    expect(tab.get_by_label("Week", exact=True)).to_have_value("2")
