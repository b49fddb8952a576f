import pytest

from tests.support.command import SMALL
from tests.support.deck_files import write


@pytest.fixture(autouse=True)
def room(tmp_path, tmp_path_factory, monkeypatch):
    """A working folder that holds only room.yaml, for a user with no saved printer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TENFOLD_CONFIG", str(tmp_path_factory.mktemp("config")))
    monkeypatch.delenv("TENFOLD_DEBUG", raising=False)
    return write(tmp_path, "room.yaml", SMALL)
