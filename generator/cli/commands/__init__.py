"""One module for each command, imported when it runs. Its `run` may return an exit status."""
