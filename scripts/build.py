#!/usr/bin/env python
"""The offline build. Takes the arguments of `verbspace build`."""

import sys

from verbspace.cli.main import main

if __name__ == "__main__":
    sys.argv[:1] = ["verbspace", "build"]
    main()
