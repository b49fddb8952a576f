"""`python -m generator` is the `tenfold` command."""

from generator.cli import main

raise SystemExit(main())
