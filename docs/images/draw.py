"""Redraws the README's two pictures from real output. Needs Chromium and the dev extras."""

import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import generator

HERE = Path(__file__).parent
WIDTH, GAP = 1600, 20
# Each row's pages: a deck, a file and a page's index.
ROWS = [
    [("grade-2", "cards.pdf", 0), ("ones-tens-hundreds", "cards.pdf", 0)],
    [
        ("tug-of-war", "rules.pdf", 0),
        ("tug-of-war", "rules.pdf", 4),
        ("tug-of-war", "answer-key.pdf", 0),
        ("grade-2", "activity-guide.pdf", 0),
    ],
]


def draw_kit() -> None:
    kits = {deck: generator.make(deck) for deck in {deck for row in ROWS for deck, _, _ in row}}
    picture, top = Image.new("RGB", (WIDTH, 2 * WIDTH), "#dcebe8"), GAP
    for row in ROWS:
        pages = [pypdfium2.PdfDocument(kits[deck].files[file])[at] for deck, file, at in row]
        shapes = sum(page.get_width() / page.get_height() for page in pages)
        height, left = int((WIDTH - GAP * (len(row) + 1)) / shapes), GAP
        for page in pages:
            drawn = ImageOps.contain(page.render(3).to_pil(), (WIDTH, height), Image.LANCZOS)
            picture.paste(drawn, (left, top))
            left += drawn.width + GAP
        top += height + GAP
    picture.crop((0, 0, WIDTH, top)).save(HERE / "kit.png", optimize=True)


def draw_editor() -> None:
    command = [sys.executable, "-m", "generator", "serve", "--no-browser", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1360, "height": 880})
            page.goto(server.stdout.readline().split()[-1])
            page.locator(".cover", has_text="Grade 2").click()
            page.wait_for_selector("[data-state=ready]")
            page.screenshot(path=HERE / "web.png")
        finally:
            server.kill()


if __name__ == "__main__":
    draw_kit()
    draw_editor()
