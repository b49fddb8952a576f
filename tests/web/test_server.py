"""The server's guards, and many clients at once."""

import io
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from generator import load_text, make
from generator.web.calls import call
from generator.web.drafts import Draft
from generator.web.pictures import page_picture
from generator.web.server import listen
from generator.web.wire import Message
from tests.support.command import flowing, tenfold


def settings_for(*numbers, **more):
    return {"game": "tug-of-war", "grade": "2", "numbers": [*map(str, numbers)], **more}


def ask_about(server, name, settings):
    request = Message({"deck": {"settings": settings}})
    return Message.unpacked(server.ask(f"/calls/{name}", request.packed()).body)


def test_it_listens_on_this_computer_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.fixture
def opened(monkeypatch):
    """The addresses that the command opens in a browser."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses


def test_a_second_serve_opens_the_one_that_is_running(server, opened, monkeypatch):
    monkeypatch.setattr("generator.web.server.USUAL_PORT", server.port)
    result = tenfold("serve")
    assert (result.status, opened) == (0, [server.address])
    assert f"already running at {server.address}" in result.out


@pytest.mark.parametrize("answers", [True, False])
def test_another_programs_port_is_explained_and_no_other_is_taken(opened, monkeypatch, answers):
    monkeypatch.setattr("generator.web.server._SECONDS_TO_ANSWER", 5 if answers else 0.1)
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        if answers:
            Thread(target=other.handle_request, daemon=True).start()
        monkeypatch.setattr("generator.web.server.USUAL_PORT", other.server_port)
        result = tenfold("serve")
    assert (result.status, opened) == (2, [])
    assert f"Port {other.server_port} is in use by another program" in flowing(result.err)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "school.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://school.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_is_refused(server, headers):
    body = Message({"deck": {"settings": settings_for(305, 350)}}).packed()
    assert server.ask("/calls/preview", body).status == 200
    assert server.ask("/calls/preview", body, **headers).status == 403


def test_a_request_that_is_too_large_is_explained(server):
    reply = server.ask("/calls/list", b"1\n" * 34_000_000)
    assert reply.status == 413
    assert "64 MB" in reply.json["problems"][0]["cause"]


@pytest.mark.parametrize("name", ["preview", "kit"])
@pytest.mark.parametrize(
    "named",
    [
        {"extends": "private.yaml"},
        {"extends": "private"},
        {"numbers": "private.csv"},
        {"theme": "look.yaml"},
        {"theme": {"logo": "private.png"}},
        {"theme": {"fonts": "private.ttf"}},
        {"texts": "wording"},
    ],
)
def test_a_deck_can_name_no_file(server, name, named):
    [problem] = ask_about(server, name, settings_for(305, 350) | named).data["problems"]
    assert problem["key"].startswith(*named)


@pytest.mark.parametrize("settings", [None, [], {"grade": 2}, "x"])
def test_a_request_that_the_page_would_not_send_is_refused(server, settings):
    reply = ask_about(server, "preview", settings).data
    assert reply["problems"]
    assert "ours" not in reply


def test_a_title_makes_a_safe_file_name(server):
    title = '../Süße "Zahlen"; x=<1>'
    kit = ask_about(server, "kit", settings_for(305, 350, title=title))
    assert kit.data["stem"] == "susse-zahlen-x-1"
    names = zipfile.ZipFile(io.BytesIO(kit.files["kit.zip"])).namelist()
    assert "susse-zahlen-x-1/cards.pdf" in names


@pytest.mark.parametrize("body", [b"", b"{", b"[[], {}]", b'[{}, {"file": 3}]\nab', b"[{}, 1]"])
def test_a_damaged_call_is_refused(server, body):
    assert server.ask("/calls/preview", body).status == 400


@pytest.mark.slow
def test_60_mixed_calls_from_8_clients_all_come_back_right(server):
    """Each is compared with what this process made alone."""
    decks = [
        settings_for(305 + at, 350, 503, language=language, theme=theme)
        for at, (language, theme) in enumerate(
            zip(["en-US", "de", "fr", "nl"], ["forest", "ocean", "space", "forest"], strict=True)
        )
    ]
    requests = [Message({"deck": {"settings": deck}}) for deck in decks]
    kits = [make(load_text(Draft.of(deck).text)).files for deck in decks]
    pictures = [call("preview", request).data["pictures"] for request in requests]

    def ask(name, request):
        return Message.unpacked(server.ask(f"/calls/{name}", request.packed()).body)

    def previewed(at):
        return ask("preview", requests[at]).data["pictures"] == pictures[at]

    def built(at):
        made = ask("kit", requests[at]).files
        page = ask("page", Message({}, {"file": made["answer-key.pdf"]})).files["picture"]
        with zipfile.ZipFile(io.BytesIO(made["kit.zip"])) as archive:
            files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        return files == kits[at] and page == page_picture(kits[at]["answer-key.pdf"], 0)

    jobs = [(job, at % len(decks)) for at in range(30) for job in (previewed, built)]
    random.Random(6).shuffle(jobs)
    with ThreadPoolExecutor(8) as clients:
        assert list(clients.map(lambda job: job[0](job[1]), jobs)) == [True] * 60
    assert server.process.poll() is None
