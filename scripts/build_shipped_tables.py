#!/usr/bin/env python
"""Remakes the corpus-derived tables in `models/`. It resumes from whatever is cached."""

import typer

from tables import english, japanese

app = typer.Typer(add_completion=False)
app.command("en")(english.roles)
app.command("ja")(japanese.usage)

if __name__ == "__main__":
    app()
