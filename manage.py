#!/usr/bin/env python
"""The `sixthworld` command, run from a checkout."""

from sixthworld.cli import main

if __name__ == "__main__":
    main()
