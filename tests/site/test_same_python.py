"""The site's Python, in the browser, against the one that runs these tests."""

import io
import json
from base64 import b64decode, b64encode
from random import Random
from types import SimpleNamespace

import pytest

from generator import load_text, make
from generator.kit.games import all_activities
from generator.loading.languages import language_codes
from generator.topics.place_value.forms import FORMS
from tests.injection import trial
from tests.support.browsing import unzipped
from tests.support.hosting import sends
from tests.support.same_kits import differing_files

pytestmark = pytest.mark.on_site

SAMPLES = [
    {"extends": "grade-2", "language": "en-US", "second-language": "es-MX"},
    {"extends": "ones-tens-hundreds", "language": "en-GB"},
    {"grade": "K", "language": "nl", "forms": ["words", "dots", "fingers", "tally", "ten-frames"]},
    {"grade": "5", "language": "es-ES", "forms": ["words", "grid", "number-line", "notation"]},
    {
        "grade": "2",
        "language": "fr",
        "second-language": "de",
        "forms": ["part-whole", "arrow-cards", "disks", "chart", "units", "scrambled", "regrouped"],
    },
]
CALL = """async ([name, text]) => {
    const scripts = document.querySelector("script[src]").src;
    const { send } = await import(new URL("transport.js", scripts));
    return new Uint8Array(await send(name, new Blob([text]), { slow: false })).toBase64();
}"""
# In place of the page's calls, the site's worker gets one that checks the files that it is sent.
CHECK = """
import base64, json
from generator import load_text
from generator.kit.checking import check_part
from generator.kit.drawing import outline_part
from generator.kit.parts import PARTS
from generator.web.calls import SLOW

def answer(name, request):
    deck, files = json.loads(request)
    files = {file: base64.b64decode(data) for file, data in files.items()}
    deck = load_text(deck)
    faults = check_part(deck, PARTS[name], files, outline_part(deck, PARTS[name]))
    return json.dumps([fault.kind for fault in faults]).encode()
"""


def kit_in_browser(page, settings):
    request = json.dumps([{"deck": {"settings": settings}}, {}]) + "\n"
    head, _, files = b64decode(page.evaluate(CALL, ["kit", request])).partition(b"\n")
    reply, sizes = json.loads(head)
    assert "problems" not in reply
    assert list(sizes)[-1] == "kit.zip"
    return unzipped(io.BytesIO(files[-sizes["kit.zip"] :]))


def test_the_site_makes_the_commands_kits(visit):
    page, languages, forms, files = visit(), set(), set(), set()
    for sample in SAMPLES:
        own = {} if "extends" in sample else {"game": "tug-of-war", "activities": "none"}
        settings = {**own, **sample}
        deck = load_text(json.dumps(settings))
        ours = make(deck).files
        assert differing_files(kit_in_browser(page, settings), ours) == [], sample
        languages.update(one.code for one in (deck.language, deck.second_language) if one)
        forms.update(getattr(deck, "forms", ()))
        files.update(ours)
    assert (languages, forms) == (set(language_codes()), set(FORMS))
    assert files >= {activity.file for activity in all_activities().values()}


def test_the_site_catches_injected_faults(visit, host, folder, monkeypatch):
    name = "grade-2"
    (path,) = folder.glob("v-*/static/python-worker.js")
    worker = path.read_text(encoding="utf-8")
    usual = "from generator.web.calls import SLOW, answer"
    assert usual in worker
    host.answers[path.name] = sends(worker.replace(usual, CHECK), "text/javascript")
    page, text = visit(), f"extends: {name}"

    def check_in_browser(deck, part, files):
        sent = {file: b64encode(files[file]).decode() for file in part.files if file in files}
        kinds = json.loads(b64decode(page.evaluate(CALL, [part.name, json.dumps([text, sent])])))
        return [SimpleNamespace(kind=kind) for kind in kinds]

    monkeypatch.setattr(trial, "check_part", check_in_browser)
    deck, rng = load_text(text), Random(name)
    kit = make(deck)
    pages = {one.file: one.pages for one in kit.printouts}
    files = {file: kit.files[file] for file in pages}
    parts = {trial.misdrawn.part_of(file) for file in files}
    assert [check_in_browser(deck, part, files) for part in parts] == [[]] * len(parts)
    faults = [one for kind in trial.KINDS for one in trial.inject(rng, deck, files, pages, kind)]
    assert len(faults) >= 15
    assert [fault for fault in faults if not fault.caught] == []
