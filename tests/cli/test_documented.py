import re
import shlex

import pytest

from generator.cli.arguments import COMMANDS, DECK_FLAGS, PRINT_FLAGS, command_parser, parse
from generator.kit.export import TARGETS
from generator.kit.parts import PARTS
from generator.loading.languages import language_codes
from generator.loading.themes import theme_names
from generator.model.printing import CARD_SIZES, PAPERS, Backs, Cut, Extra, Ink
from tests.support.command import ROOT, flowing, tenfold

PAGE = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## `tenfold (\w+).*?\n(.*?)(?=^## |\Z)", PAGE, re.M | re.S))
BLOCKS = re.findall(r"```sh\n(.*?)```", PAGE, re.S)


def test_every_command_has_a_section():
    assert sorted(SECTIONS) == sorted(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_documented_flags_are_the_accepted_ones(name):
    cells = " ".join(re.findall(r"^\| (`-.*?) \|", SECTIONS[name], re.M))
    documented = re.findall(r"`(--?[\w-]+)", cells)
    assert {*documented, "-h", "--help"} == set(command_parser(name).flags())


def test_the_help_names_every_choice():
    flags = PRINT_FLAGS | DECK_FLAGS
    choices = {"paper": PAPERS, "card": CARD_SIZES, "backs": Backs, "ink": Ink, "cut": Cut}
    choices |= {"extras": Extra, "language": language_codes(), "theme": theme_names()}
    for flag, names in choices.items():
        assert set(names) <= set(re.findall(r"[\w-]+", flags[flag][1])), flag
    export_help = flowing(tenfold("export", "--help").out).replace("- ", "-")
    assert [target for target in TARGETS if target not in export_help] == []
    assert [part for part in PARTS if f"`{part}`" not in SECTIONS["build"]] == []


def test_the_examples_run_in_order():
    lines = [line for block in BLOCKS for line in block.splitlines()]
    assert len(lines) >= len(COMMANDS)
    for line in lines:
        words = shlex.split(line.partition(">")[0], comments=True)[1:]
        if "--all" in words or words[0] == "serve":  # one is long, and the other never ends
            parse(words)
        else:
            result = tenfold(*words)
            assert result.status == 0, (line, result.err)
