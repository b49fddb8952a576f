"""The site as a teacher meets it: loading, failing, offline and updated."""

import json
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browsing import (
    box,
    deck_in,
    downloaded,
    field,
    link_to,
    my_decks,
    open_small,
    press,
    reaches,
    to_gallery,
    unfold,
    unzipped,
    values_of,
)
from tests.support.hosting import hangs_up, is_missing, sends, stalls
from tests.web.conftest import PATIENCE
from website.cache import ROOT, integrity

pytestmark = pytest.mark.on_site

READY_MADE = "a.ready-made[href$='/grade-2.zip']"

# For the tests that are not about Python, which takes most of a visit's time.
NO_PYTHON = "delete globalThis.WebAssembly"
# Long timers never end by themselves, however slow the machine. The test ends them.
HAND_TIMERS = """{
    const timers = new Map();
    const [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = (run, time) => {
        if (!(time >= 30_000)) return set(run, time);
        const id = set(() => {});
        timers.set(id, { run, time });
        return id;
    };
    window.clearTimeout = (id) => timers.delete(id) || clear(id);
    window.endTimersOf = (time) => {
        for (const [id, timer] of [...timers])
            if (timer.time === time && timers.delete(id)) timer.run();
    };
}"""
LOOK_FOR_UPDATES = """navigator.serviceWorker.ready.then((registration) =>
    setInterval(() => registration.update().catch(() => {}), 1000))"""


def until_kept(page):
    page.evaluate("""new Promise((done) => navigator.serviceWorker.controller ? done()
        : navigator.serviceWorker.addEventListener("controllerchange", () => done()))""")


def test_a_ready_made_kit_comes_while_python_loads(visit, host, tmp_path):
    host.answers["packages.bin"] = stalls
    page = visit(locale="de-DE", width=320)
    expect(page.get_by_role("progressbar")).to_be_visible()
    kit = downloaded(page, page.locator(READY_MADE), tmp_path)
    assert kit.name == "tauziehen-klasse-3.zip"
    assert (deck_in(kit).language.code, deck_in(kit).grade) == ("de", 2)
    assert Axe().run(page).violations_count == 0
    page.locator("#gallery").get_by_role("link", name="Fertige Pakete").click()
    expect(page.locator("h1:visible")).to_have_text("Fertige Pakete")
    expect(page.locator("a[download]")).to_have_count(
        len(list(host.folder.glob("library/de/*.zip")))
    )


@pytest.mark.parametrize("name", ["grade-2", "ones-tens-hundreds"])
def test_a_built_in_decks_cards_and_kit_are_there_before_python(visit, host, name, tmp_path):
    host.answers["packages.bin"] = stalls
    page = visit()
    page.locator(f".cover[href='#deck/{name}']").click()
    reaches(page, "ready")
    kit = downloaded(page, "Download kit", tmp_path)
    assert kit.read_bytes() == (host.folder / f"library/en-US/{name}.zip").read_bytes()
    expect(page.locator("#cards img[src]")).to_have_count(len(deck_in(kit).cards) + 1)
    page.locator("#tab-files").click()
    cards = downloaded(page, page.locator("[data-job='cards.pdf']"), tmp_path)
    assert cards.read_bytes() == unzipped(kit)["cards.pdf"]


@pytest.mark.parametrize("cause", ["an edit", "another version's library"])
def test_a_recording_never_stands_in_for_another_deck(visit, host, cause):
    path = host.folder / "library/en-US/grade-2.json"
    if cause != "an edit":
        host.answers[path.name] = sends(json.dumps(json.loads(path.read_bytes()) | {"version": ""}))
    page = visit(host.address + "#deck/grade-2", before=NO_PYTHON)
    unfold(page)
    if cause == "an edit":
        reaches(page, "ready")
        page.locator("#field-title").fill("Owls")
    expect(page.locator("#verdict")).to_contain_text("WebAssembly is missing")
    expect(field(page, "spelling")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "answer", "locale", "code", "words"),
    [
        ("state.js", hangs_up, "it-IT", "en-US", "has not loaded yet"),
        ("offset.js", sends("/(?<", "text/javascript"), "de-AT", "de", "noch nicht geladen"),
        ("fr.json", stalls, "fr-FR", "fr", "pas encore chargée"),
    ],
)
def test_a_page_that_cannot_start_has_a_message_and_the_kits(
    browser, host, file, answer, locale, code, words, tmp_path
):
    host.answers |= {file: answer, ".css": stalls, "packages.bin": hangs_up}
    with browser.new_context(locale=locale) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(host.address, wait_until="commit")
        message = page.locator("#not-loaded .notice:visible")
        expect(message).to_contain_text(words)
        kit = downloaded(page, page.locator("a[href$='/grade-2.zip']:visible"), tmp_path)
        assert deck_in(kit).language.code == code
        del host.answers[file]
        # The page may also start by itself, so this click waits for nothing.
        page.evaluate("document.querySelector('#not-loaded :not([hidden]) > button')?.click()")
        expect(page.locator("#gallery")).to_be_visible()
        expect(page.locator("#not-loaded")).to_have_count(0)


@pytest.mark.parametrize("address", ["", "library/index.html"])
def test_the_kits_are_plain_links_without_scripts(browser, host, address, tmp_path):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.address + address)
        kit = downloaded(page, page.locator("#nl a[href$='/grade-2.zip']"), tmp_path)
    assert deck_in(kit).language.code == "nl"


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("pyodide.asm.wasm", hangs_up),
        ("packages.bin", sends("<h1>Blocked by your school</h1>")),
        ("pyodide.js", is_missing),
    ],
)
def test_a_failed_download_is_said(visit, host, file, answer):
    host.answers[file] = answer
    page = visit()
    expect(page.locator("#hosted")).to_contain_text("could not be downloaded")
    expect(page.locator(READY_MADE)).to_be_visible()


def test_a_stalled_download_is_said_and_can_be_tried_again(visit, host):
    host.answers["packages.bin"] = stalls
    page = visit(before=HAND_TIMERS)
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("endTimersOf(30_000)")
    expect(page.locator("#hosted")).to_contain_text("could not be downloaded")
    host.answers.clear()
    page.locator("#hosted").get_by_role("button", name="Try again").click()
    open_small(page)
    expect(page.locator("#hosted .notice")).to_have_count(0)


def test_too_little_memory_is_said(browser, host):
    options = {"executable_path": shutil.which("chromium")}
    small = browser.browser_type.launch(**options, args=["--js-flags=--wasm-max-mem-pages=200"])
    page = small.new_page()
    page.goto(host.address)
    expect(page.locator("#hosted")).to_contain_text("too little free memory")
    expect(page.locator("#hosted").get_by_role("link", name="Ready-made kits")).to_be_visible()
    small.close()


def test_after_one_visit_it_works_offline_and_can_be_installed(visit, host, tmp_path):
    page = visit()
    until_kept(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.address
    host.answers[""] = hangs_up
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    open_small(page)
    kit = downloaded(page, "Download kit", tmp_path)
    assert values_of(deck_in(kit)) == ["305", "350", "503"]


def test_the_page_says_whether_it_works_offline_and_tries_again(visit, host):
    host.answers["icon-512.png"] = hangs_up
    page = visit(before=NO_PYTHON + ";" + HAND_TIMERS)
    sign = page.locator("#offline")
    expect(sign).to_contain_text("Does not work offline yet")
    host.answers.clear()
    host.asked.clear()
    page.evaluate("endTimersOf(60_000)")
    expect(sign).to_have_text("Works without the internet.")
    assert not [path for path in host.asked if "/python/" in path]

    until_kept(page)
    page.context.set_offline(True)
    host.answers[""] = hangs_up
    page.reload()
    expect(sign).to_have_text("Works without the internet.")
    for link in (page.locator(READY_MADE), page.locator("#gallery .site-links a").first):
        link.click()
        expect(page.get_by_text("Ready-made kits need the internet")).to_be_in_viewport()
        press(page, "Close")


def test_without_a_service_worker_it_says_that_it_needs_the_internet(visit):
    page = visit(before=NO_PYTHON + "; delete Navigator.prototype.serviceWorker")
    expect(page.locator("#offline")).to_have_text("Works only with the internet.")


def next_version(folder, copy):
    """The same site under another version's name, with another heading."""
    (old,) = (path.name for path in folder.glob("v-*"))
    new = "v-" + "0" * 12
    shutil.copytree(folder / old, copy / new)
    words = copy / new / "data" / "en-US.json"
    data = json.loads(words.read_bytes())
    data["texts"]["site.heading"] = "Next version"
    words.write_text(json.dumps(data), encoding="utf-8")
    for name in ("index.html", "manifest.json", "service-worker.js"):
        text = (folder / name).read_text(encoding="utf-8")
        (copy / name).write_text(text.replace(old, new), encoding="utf-8")
    # The page's styles name the version's folder, and its policy names their hash.
    pages = [(top / "index.html").read_text(encoding="utf-8") for top in (folder, copy)]
    styles = (re.search(r"(?s)<style>(.*)</style>", page)[1].encode() for page in pages)
    (copy / "index.html").write_text(pages[1].replace(*map(integrity, styles)), encoding="utf-8")
    worker = (copy / "service-worker.js").read_text(encoding="utf-8")
    for was, now in [("manifest.json",) * 2, (f"{old}/data/en-US.json", words)]:
        sums = (integrity(path.read_bytes()) for path in (folder / was, copy / now))
        worker = worker.replace(*sums)
    (copy / "service-worker.js").write_text(worker, encoding="utf-8")
    return copy


def test_an_update_comes_whole_or_not_at_all_and_keeps_her_decks(visit, host, folder, tmp_path):
    page = visit()
    open_small(page)
    box(page).fill("305\n350\n530")
    to_gallery(page)
    until_kept(page)

    host.folder = next_version(folder, tmp_path)
    host.answers["python_stdlib.zip"] = sends("half of it")
    state = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const next = registration.installing;
        await new Promise((done) => next ? next.onstatechange = done : done());
        return next?.state ?? "redundant";
    }""")
    assert state == "redundant"
    page.reload()
    expect(page.locator("#welcome")).to_contain_text("Math card games")

    host.answers.clear()
    # More than once, since a look for updates joins one that is under way and about to fail.
    page.evaluate(LOOK_FOR_UPDATES)
    press(page, "Reload")
    expect(page.locator("#welcome")).to_have_text("Next version")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert {one.split("/")[5] for one in loaded if "/v-" in one} == {"v-" + "0" * 12}
    my_decks(page).click()
    reaches(page, "ready")
    expect(box(page)).to_have_value("305\n350\n530")


def test_the_previous_version_comes_back_when_the_school_puts_it_back(
    visit, host, folder, tmp_path
):
    page = visit(before=NO_PYTHON)
    until_kept(page)
    for served, heading in [(next_version(folder, tmp_path), "Next"), (folder, "Math card games")]:
        host.folder = served
        page.reload()
        press(page, "Reload")
        expect(page.locator("#welcome")).to_contain_text(heading)


def test_the_last_releases_worker_hands_over_and_can_be_put_back(browser, host):
    version = "v-" + "2" * 12
    worker = (ROOT / "tests/releases/format-2/page/service-worker.js").read_text(encoding="utf-8")
    release = json.dumps({"version": version, "files": {}})
    old_site = {
        "maths/": sends(f"<h1>{version}</h1>"),
        "service-worker.js": sends(f"const RELEASE = {release};{worker}", "text/javascript"),
    }
    host.answers = dict(old_site)
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(NO_PYTHON)
        page = context.new_page()
        page.goto(host.address)
        page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        until_kept(page)
        for answers, heading in [({}, "Math card games"), (old_site, version)]:
            page.evaluate("""navigator.serviceWorker.addEventListener(
                "controllerchange", () => location.reload())""")
            host.answers = answers
            page.evaluate(LOOK_FOR_UPDATES)
            expect(page.locator("h1:visible")).to_contain_text(heading)


def test_a_site_that_is_replaced_during_the_first_visit_offers_to_reload(
    visit, host, folder, tmp_path
):
    replacement = next_version(folder, tmp_path)

    def replace_site(handler):
        host.folder = replacement
        is_missing(handler)

    host.answers["packages.bin"] = replace_site
    page = visit(host.address + link_to())
    expect(page.locator("#verdict")).to_contain_text("Reload")
    expect(page.locator("#hosted")).not_to_contain_text("connection")
    press(page, "Reload")
    expect(page.locator("#welcome")).to_have_text("Next version")
