"""`python -m generator` is the `tenfold` command."""

from generator.cli import program

raise SystemExit(program())
