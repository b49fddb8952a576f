"""On a phone, by keyboard and with a screen reader."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browsing import box, open_small, press, problems_at, reaches, tour
from tests.support.marking import class_tour

pytestmark = pytest.mark.slow

# Whatever sticks out of the window, or is cut short by its own box.
CUT = """() => [...document.querySelectorAll("header *, main *, dialog *")].filter(node => {
  if (!node.checkVisibility() || node.closest(".unseen, .brand, .view, .gutter")) return false;
  const {left, right} = node.getBoundingClientRect();
  const scrolls = node.matches("input, select, textarea, img") || !node.clientWidth;
  const overflows = !scrolls && node.scrollWidth > node.clientWidth + 1;
  return left < -1 || right > innerWidth + 1 || overflows;
}).map(node => node.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("states", [tour, class_tour])
@pytest.mark.parametrize(("width", "locale"), [(1280, "en-US"), (320, "de")])
def test_every_state_is_accessible_and_within_the_window(visit, width, locale, states):
    page = visit(width=width, locale=locale)
    for state in states(page):
        assert (state, page.evaluate(CUT)) == (state, [])
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert (state, [(one["id"], one["nodes"][0]["html"]) for one in found]) == (state, [])


@pytest.mark.parametrize("width", [320, 390])
def test_a_phone_keeps_the_status_and_the_problem_in_view(visit, width):
    page = visit(width=width)
    open_small(page)
    box(page).fill("305\n35O")
    reaches(page, "wrong")
    expect(problems_at(page, "numbers")).to_be_in_viewport(ratio=1)
    page.get_by_role("tab", name="Cards").click()
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    press(page, "Show me")
    expect(problems_at(page, "numbers")).to_be_in_viewport(ratio=1)
    assert page.evaluate(CUT) == []

    box(page).fill("305\n350\n503")
    reaches(page, "ready")
    page.get_by_role("tab", name="Guide").click()
    page.locator(".pages button").first.click()
    picture = page.locator("dialog img")
    expect(picture).to_have_js_property("naturalWidth", 2800)
    for _ in range(3):
        press(page, "Larger")
    assert picture.bounding_box()["width"] > 2.5 * width


def test_the_keyboard_alone_reaches_an_enlarged_card_and_a_pdf(page):
    def tab_to(locator):
        expect(locator).to_be_visible()
        for _ in range(70):
            page.keyboard.press("Tab")
            if locator.evaluate("node => node === document.activeElement"):
                return
        pytest.fail("Tab never got there.")

    tab_to(page.locator(".cover").first)
    page.keyboard.press("Enter")
    expect(page.locator("#deck-title")).to_be_focused()
    tab_to(page.locator("#cards button").first)
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    sixth = page.locator("#cards button").nth(5)
    expect(page.locator("dialog h2")).to_have_text(sixth.locator("img").get_attribute("alt"))
    page.keyboard.press("Escape")
    expect(sixth).to_be_focused()
    tab_to(page.get_by_role("tab", name="Cards"))
    page.keyboard.press("End")
    tab_to(page.get_by_role("button", name="Download PDF: Answer key"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "kindergarten-tug-of-war-answer-key.pdf"
