"""`python -m ninefold` is the command."""

from ._command import main

main()
