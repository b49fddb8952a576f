"""Whole processes timed, and the environment in which the peers run."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

TENFOLD = Path(sys.executable).with_name("tenfold")
PEERS = Path(__file__).parent / "peers"
PEER_ENVIRONMENT = Path(__file__).parent.parent / ".venv-peers"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    """The median wall time, and the peak memory of the largest process."""

    seconds: float
    megabytes: float


def measure(
    command: Command,
    runs: int,
    variables: Mapping[str, str] | None = None,
    before: Callable[[], object] = lambda: None,
) -> Timing:
    seconds, peaks = [], []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        process = subprocess.Popen(
            command, env={**os.environ, **(variables or {})}, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        if code := os.waitstatus_to_exitcode(status):
            raise subprocess.CalledProcessError(code, command)
        peaks.append(usage.ru_maxrss / 1024)
    return Timing(statistics.median(seconds), max(peaks))


def measure_peer(script: str, cards: int, folder: Path, runs: int) -> Timing:
    python = _peer_python()
    font = folder / "fonts" / "Poppins-Regular.ttf"
    font.parent.mkdir(exist_ok=True)
    shutil.copy(next(PEER_ENVIRONMENT.rglob(font.name)), font)
    command = [python, PEERS / f"{script}.py", str(cards), font, folder / f"{script}-{cards}.pdf"]
    # protograf asks fontconfig, and keeps what it learns in the home folder.
    variables = {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    if runs > 1:
        measure(command, 1, variables)
    return measure(command, runs, variables)


def _peer_python() -> Path:
    """An environment of their own, since ours has ReportLab's accelerator."""
    python, ready = PEER_ENVIRONMENT / "bin" / "python", PEER_ENVIRONMENT / "ready"
    if not ready.exists():
        subprocess.run([sys.executable, "-m", "venv", PEER_ENVIRONMENT], check=True)
        install = ["-m", "pip", "install", "-q", "-r", str(PEERS / "requirements.txt")]
        subprocess.run([python, *install], check=True)
        ready.touch()
    return python
