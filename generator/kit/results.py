"""What making, building and validating give back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from generator.model.problems import Fault

Sides = Literal["one-sided", "long-edge", "short-edge", "manual"]


@dataclass(frozen=True, kw_only=True)
class Printout:
    """One PDF as the printer sees it. `sides` is the print dialog's two-sided setting."""

    file: str
    pages: int
    sheets: int
    sides: Sides


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A kit that has passed the validator. `files` is keyed by the path within its folder.

    Once built, it has a `folder`. `renamed` holds the new paths of files there that had the name
    of one of the kit's but were not as a build left them. `removed` names what an earlier build
    wrote and this kit lacks.
    """

    name: str
    title: str
    cards: int
    files: Mapping[str, bytes] = field(repr=False)
    printouts: tuple[Printout, ...]
    folder: Path | None = None
    renamed: tuple[Path, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Report:
    """The validator's verdict on `files`."""

    title: str
    cards: int
    files: tuple[str, ...]
    faults: tuple[Fault, ...]

    @property
    def ok(self) -> bool:
        return not self.faults


class ValidationError(Exception):
    """What was drawn failed the validator, so it was not handed over."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
