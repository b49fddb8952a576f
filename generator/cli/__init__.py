"""The command line."""

from generator.cli.running import main

__all__ = ["main"]
