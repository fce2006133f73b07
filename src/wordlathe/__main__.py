"""`python -m wordlathe` is the `wordlathe` command."""

from wordlathe.cli import main

raise SystemExit(main())
