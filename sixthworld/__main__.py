"""`python -m sixthworld`."""

from sixthworld.cli import main

main()
