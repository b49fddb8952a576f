import os
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from generator.loading.themes import load_theme
from tests.support.serving import serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It runs among sound files, which a deck from the page must not be able to name."""
    folder = tmp_path_factory.mktemp("served-from")
    (folder / "private.yaml").write_text("game: tug-of-war\ngrade: 1\n")
    (folder / "private.csv").write_text("777\n778\n")
    (folder / "look.yaml").write_text("extends: ocean\n")
    Image.new("RGB", (300, 300), "navy").save(folder / "private.png")
    shutil.copy(load_theme("forest").fonts.regular, folder / "private.ttf")
    (folder / "wording").mkdir()
    with serving(cwd=folder) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server):
    """The gallery. A script error, or a request that leaves the server, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(90_000)
    page, errors, requests = context.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.address, wait_until="domcontentloaded")
    expect(page.locator("#gallery")).to_be_visible()
    yield page
    context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((server.address, "blob:", "data:"))] == []
