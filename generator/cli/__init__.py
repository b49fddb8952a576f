"""The command line."""

from generator.cli.running import main, program

__all__ = ["main", "program"]
