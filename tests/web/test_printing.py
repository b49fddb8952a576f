"""What the page does for the trip to the printer, and afterwards."""

import io
import re

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from generator import load
from generator.kit.single_sheets import make_reprint
from generator.model.geometry import MM
from generator.validation.pages import Pdf
from tests.support.browsing import (
    DIGITS,
    card,
    deck_in,
    downloaded,
    open_small,
    press,
    problems_at,
    reaches,
    to_gallery,
    unfold,
    unzipped,
)
from tests.support.sheets import frames

pytestmark = pytest.mark.slow


def pages_of(data):
    with pypdfium2.PdfDocument(data) as pdf:
        return [(page.get_size(), page.get_textpage().get_text_range()) for page in pdf]


def caption(page, name):
    return page.locator(".caption", has=page.get_by_role("heading", name=name, exact=True))


def test_the_backs_are_lined_up_with_a_sheet_for_these_settings(page, tmp_path):
    open_small(page, print={"paper": "a4", "backs": "short-edge"})
    unfold(page)
    size, words = pages_of(downloaded(page, "Download the test sheet", tmp_path).read_bytes())[0]
    assert sorted(round(side / MM) for side in size) == [210, 297]
    assert "short edge" in words
    assert "Right: 1.5 mm" in words
    assert "tenfold " not in words
    page.get_by_label("Right (X)").fill("2mm")
    page.get_by_label("Up (Y)").fill("-1,5")
    reaches(page, "ready")
    wanted = pytest.approx((2 * MM, -1.5 * MM))
    assert deck_in(downloaded(page, "Download kit", tmp_path)).printing.back_offset == wanted
    page.get_by_label("Up (Y)").fill("a bit")
    expect(problems_at(page, "print.back-offset")).to_be_visible()

    to_gallery(page)
    open_small(page)
    page.reload()
    expect(page.get_by_label("Right (X)")).to_have_value("2")
    assert deck_in(downloaded(page, "Save deck file", tmp_path)).printing.back_offset == wanted


def test_six_sets_turned_by_hand_have_their_steps_beside_the_download(page, tmp_path):
    # Ten cards take two sheets a set, so there are 12 fronts and then 12 backs.
    open_small(page, print={"sets": "6", "backs": "manual"})
    page.get_by_role("tab", name="Files").click()
    steps = caption(page, "Card sheets").locator("li")
    said = [
        "print page 1, turn",
        "pages 1 to 12",
        "Turn the pile",
        "pages 13 to 24",
        "reverse order",
    ]
    expect(steps).to_contain_text(said)
    expect(steps.nth(1)).to_contain_text("page 13 on its back")
    expect(caption(page, "Rule book to fold")).to_contain_text("fold the pile")
    unfold(page)
    page.get_by_role("group", name="reverse order").get_by_label("Yes").check()
    expect(steps.nth(1)).to_contain_text("page 24 on its back")
    expect(steps.last).to_contain_text("the last sheet must go in first")
    sheets = pages_of(downloaded(page, "Download PDF: Card sheets", tmp_path).read_bytes())
    named = [re.findall(r"Sheet \d of 2|Set \d", words) for _, words in sheets[:12]]
    assert named == [[f"Sheet {n} of 2", f"Set {s}"] for s in range(1, 7) for n in (1, 2)]

    page.get_by_role("tab", name="Rules").click()
    page.locator(".pages button").first.click()
    for key, number in (("ArrowRight", 2), ("ArrowLeft", 1)):
        page.keyboard.press(key)
        expect(page.locator("#dialog-title")).to_contain_text(f"page {number} of")


def test_the_paper_count_is_what_she_will_load(page, tmp_path):
    printing = {"sets": "2", "extras": ["box"]}
    open_small(page, **DIGITS, levels=["ones"], children="20", print=printing)
    files = unzipped(downloaded(page, "Download kit", tmp_path))
    pages = {
        name[:-4]: len(pages_of(data)) for name, data in files.items() if name.endswith(".pdf")
    }
    stock = pages["cards"] // 2 + pages["die"] + pages["box"]
    expect(page.locator("#facts")).to_contain_text(f"Card stock{stock} sheets")

    page.get_by_role("tab", name="Files").click()
    expect(caption(page, "Rule book to fold")).to_contain_text(
        f"{pages['rules-booklet']} sheets of"
    )
    expect(caption(page, "Student pages")).to_contain_text("Print 20 copies")
    loads = page.locator(".caption > div").all_inner_texts()
    paper = sum(
        int(count)
        for load_ in loads
        if not load_.startswith("Rule book")
        for count in re.findall(r"(\d+) sheets? of paper", load_)
    )
    expect(page.locator("#facts")).to_contain_text(f"and {paper} of paper for 20 children")


def test_lost_cards_are_reprinted_by_clicking_them(page, tmp_path, no_kits):
    open_small(page, print={"sets": "3"})
    press(page, "Reprint lost cards")
    for name in ("305, digits", "350, digits", "503, digits", "305, digits"):
        card(page, name).click()
    press(page, "Download these cards")
    expect(page.get_by_label("From set")).to_be_focused()
    page.get_by_label("From set").select_option("2")
    reprint = downloaded(page, "Download these cards", tmp_path)
    deck = deck_in(downloaded(page, "Save deck file", tmp_path))
    codes = [one.code for one in deck.cards if one.value in (350, 503) and one.group == "standard"]
    assert reprint.read_bytes() == make_reprint("reprint.pdf", deck, codes, 2)


def test_two_cards_that_are_alike_are_both_reprinted_with_steps_for_their_paper(
    page, tmp_path, no_kits
):
    open_small(page, **DIGITS, levels=["ones"])
    press(page, "Reprint lost cards")
    for place in (0, 1):
        card(page, "0, ones").nth(place).click()
    expect(page.locator("#cards [aria-pressed=true]")).to_have_count(2)
    expect(page.locator("#reprint")).to_contain_text("2 cards picked")
    downloaded(page, "Download these cards", tmp_path)
    expect(page.locator("#reprint .steps")).to_contain_text("Letter")
    unfold(page)
    page.get_by_label("Paper").select_option("a4")
    expect(page.locator("#reprint .steps")).to_have_count(0)
    reprint = downloaded(page, "Download these cards", tmp_path)
    expect(page.locator("#reprint .steps")).to_contain_text("A4")
    deck = deck_in(downloaded(page, "Save deck file", tmp_path))
    zero = next(one.code for one in deck.cards if one.value == 0)
    assert reprint.read_bytes() == make_reprint("reprint.pdf", deck, [zero, zero], None)


@pytest.mark.on_site
def test_a_logo_reaches_the_kit_and_comes_back_from_a_saved_file(page, visit, tmp_path):
    Image.new("RGB", (900, 300), "navy").save(logo := tmp_path / "crest.png")
    (tmp_path / "notes.png").write_text("no picture")
    open_small(page, theme="ocean")
    unfold(page)
    page.locator("#logo-file").set_input_files(tmp_path / "notes.png")
    expect(problems_at(page, "theme.logo")).to_contain_text("notes.png")
    page.locator("#logo-file").set_input_files(logo)
    kit = downloaded(page, "Download kit", tmp_path)
    assert Image.open(io.BytesIO(unzipped(kit)["assets/logo.png"])).size == (600, 200)

    saved = downloaded(page, "Save deck file", tmp_path)
    for name, data in unzipped(saved).items():
        (tmp_path / name).write_bytes(data)
    assert load(tmp_path / "deck.yaml").theme.logo == unzipped(kit)["assets/logo.png"]
    other = visit()
    for file in (saved, kit):
        other.locator("#deck-file").set_input_files(file)
        again = downloaded(other, "Download kit", tmp_path / "again")
        assert unzipped(again)["cards.pdf"] == unzipped(kit)["cards.pdf"]
        to_gallery(other)


@pytest.mark.on_site
def test_an_export(page, tmp_path):
    open_small(page)
    page.get_by_role("tab", name="Files").click()
    files = unzipped(downloaded(page, "Print shop (PDF)", tmp_path))
    assert {name: len(pages_of(data)) for name, data in files.items()} == {
        "fronts.pdf": 10,
        "back.pdf": 1,
    }


def test_a_class_print_job_of_two_decks(page, tmp_path):
    open_small(page, title="Owls", numbers="12\n21", print={"paper": "a4", "card": "jumbo"})
    page.locator("textarea").fill("12\n21\n20")
    to_gallery(page)
    open_small(page, title="Foxes")
    page.get_by_role("tab", name="Class").click()
    press(page, "Add a group")
    page.get_by_label("Children", exact=True).first.fill("8")
    press(page, "Download the print job")
    expect(page.locator("#notice")).to_contain_text("Type a number from 1 to 40")
    page.get_by_label("Children", exact=True).last.fill("2")
    for tick in page.locator("[name=part]").all():
        tick.set_checked(tick.input_value() in ("cards", "answer-key"))
    files = unzipped(downloaded(page, "Download the print job", tmp_path))
    totals = "4 sheets of card stock · 3 sheets of paper · 30 pieces to cut out"
    expect(page.get_by_role("status").filter(has_text="to cut out")).to_have_text(
        totals, timeout=10_000
    )
    # Three tables have ten cards each, eight to a sheet, with their backs.
    assert len(pages_of(files["card-stock.pdf"])) == 8
    titles = [re.search("Owls|Foxes", words) for _, words in pages_of(files["paper.pdf"])]
    assert [title[0] for title in titles if title] == ["Foxes", "Foxes", "Owls"]

    to_gallery(page)
    page.get_by_role("heading", name="Owls").click()
    press(page, "Reprint lost cards")
    card(page, "12, digits").click()
    sets = page.get_by_label("From set")
    expect(sets.locator("option")).to_have_text(["Choose…", "No mark", "1", "2", "3"])
    sets.select_option("3")
    reprint = downloaded(page, "Download these cards", tmp_path).read_bytes()
    with Pdf("reprint.pdf", reprint) as pdf:  # in the job's poker size, and not the deck's jumbo
        assert len(frames(pdf.page(1))) == 1 and not frames(pdf.page(1), (252, 360))
    _, back = pages_of(reprint)
    assert back[1].split() == ["Owls", "3"]
