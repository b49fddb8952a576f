"""Runs the `tenfold` command, in this process or in a real one, and looks at what it left."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from generator.cli import main

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "generator")
# Nine cards on one sheet, which build in a moment.
SMALL = """\
game: tug-of-war
title: Room 12
forms: [standard, words, expanded]
numbers: [305, 350, 503]
wild: 0
print: {paper: a4}
"""
OTHER = SMALL.replace("503", "530")


class Result(NamedTuple):
    status: int
    out: str
    err: str


def tenfold(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(word) for word in words])
    return Result(status, out.getvalue(), err.getvalue())


def start(*words, command=COMMAND, env=(), **options):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **dict(env)}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen(
        [*command, *map(str, words)], env=environment, encoding="utf-8", **options
    )


def finish(process):
    try:
        out, err = process.communicate(timeout=300)
    finally:
        process.kill()
    return Result(process.returncode, out, err)


def in_a_process(*words, **options):
    return finish(start(*words, **options))


def contents(folder):
    """Every file below the folder, hidden ones too."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def names_in(folder):
    return [path.name for path in folder.iterdir()]


def flowing(text):
    """Without the line breaks that wrapping put in."""
    return " ".join(text.split())
