"""veraPDF, the reference checker of PDF/UA-1, on a sample that covers every kind of file."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import generator
from generator.kit.export import export_files
from generator.kit.grouping import GROUPS, PRACTICE
from generator.kit.pack.making import make_pack
from generator.kit.parts import PARTS
from generator.kit.single_sheets import make_calibration, make_reprint
from generator.loading.languages import language_codes
from generator.model.packs import JOB_FILES, LIST_FILE
from tests.support import damage
from tests.support.children import headings, rows_of
from tests.support.deck_files import DIGITS, TUG, picture, write
from tests.support.grouping import make_groups

PAIR = TUG + "numbers: [305, 350]\n"
# Each deck file, and the parts to make of it. None is the whole kit.
SAMPLE = {
    "books": (
        "extends: grade-2\nactivities: all\nchildren: 4\n"
        "print: {extras: [box, labels, reminder, mat]}",
        None,
    ),
    "digits": (
        DIGITS + "language: fr\nactivities: all\nchildren: 4\n"
        "theme: {extends: ocean, logo: logo.png}\n"
        "print: {sets: 2, backs: fold, extras: [box, labels, reminder, mat, spinner]}",
        None,
    ),
    "large-print": ("extends: grade-1\nlanguage: es-MX\ntheme: large-print", None),
    "two-languages": (
        "extends: grade-k\nsecond-language: es-MX\nchildren: 4",
        "cards,picture-rules,answer-key,student-pages,bingo",
    ),
    "pictures": (
        TUG + "numbers: [12, 17]\nforms: [chart, blocks, disks, ten-frames, number-line]\n"
        "language: de\nprint: {sets: 3, blanks: 1, ink: bw}",
        "cards,answer-key",
    ),
    "decimals": (TUG + "numbers: [0.35, 0.4]\nforms: [words, grid, notation]", "cards,answer-key"),
    "fallback-font": (PAIR + "title: Числа <Ελένη> & Nguyễn", "cards,rules"),
    **{code: (PAIR + f"language: {code}", "cards") for code in language_codes()},
}


def sample_files(folder):
    write(folder, "logo.png", picture(mode="RGBA"))
    for name, (text, only) in SAMPLE.items():
        deck = generator.load(write(folder, f"{name}.yaml", text))
        files = dict(generator.make(deck, only=only).files)
        if name == "books":
            files |= make_groups(deck, [headings(deck), *rows_of(deck, "Zoë", "first-digit")]).files
        elif name == "digits":
            files |= export_files(deck, "print-shop")
            files |= make_pack([deck], [1], only="rules,die")
        elif name == "decimals":
            files |= make_pack([deck, deck], [3, 1], only="cards,rules,answer-key,student-pages")
        elif name == "pictures":
            files["calibration.pdf"] = make_calibration("calibration.pdf", deck)
            files["reprint.pdf"] = make_reprint("reprint.pdf", deck, [deck.cards[0].code], 2)
        pdfs = (file for file in files if file.endswith(".pdf"))
        yield from ((f"{name} {Path(file).name}", files[file]) for file in pdfs)


@pytest.mark.slow
def test_every_kind_of_file_is_pdf_ua(tmp_path):
    if not shutil.which("verapdf") and not os.environ.get("CI"):
        pytest.skip("veraPDF is not installed")
    files = dict(sample_files(tmp_path))
    kinds = {Path(file).name for part in PARTS.values() for file in part.files}
    kinds |= {GROUPS, PRACTICE, LIST_FILE, *JOB_FILES.values()}
    assert kinds <= {name.partition(" ")[2] for name in files}
    # One file that must fail shows that the checker is looking.
    untagged = "EMC 0 g 1 1 2 2 re f /Artifact BMC"
    files["damaged.pdf"] = damage.wrap_page(files["en-US cards.pdf"], 1, after=untagged)
    paths = [write(tmp_path, name, data) for name, data in files.items()]
    run = subprocess.run(["verapdf", "-f", "ua1", "--format", "json", *paths], capture_output=True)
    jobs = json.loads(run.stdout)["report"]["jobs"]
    broken = {
        Path(job["itemDetails"]["name"]).name: [rule["description"] for rule in rules]
        for job in jobs
        if (rules := job["validationResult"][0]["details"]["ruleSummaries"])
    }
    assert len(jobs) == len(files)
    assert broken.pop("damaged.pdf")
    assert broken == {}
