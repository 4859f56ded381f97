#!/usr/bin/env python
"""Remakes the derived tables in `models/`. It resumes from whatever is cached."""

import typer

from tables import (
    context_models,
    english,
    english_roles,
    english_words,
    japanese,
    japanese_roles,
    japanese_words,
    misspellings,
    roles,
    russian,
    russian_roles,
    russian_words,
    verb_senses,
    wordnet,
)

app = typer.Typer(add_completion=False)
app.command("roles")(roles.roles)
app.command("en")(english.lexicon)
app.command("en-words")(english_words.words)
app.command("en-senses")(verb_senses.senses)
app.command("en-antonyms")(wordnet.antonyms)
app.command("en-noun-kinds")(english_roles.noun_kinds)
app.command("en-changes")(english_roles.propose_changes)
app.command("ja")(japanese.usage)
app.command("ja-roles")(japanese_roles.tables)
app.command("ja-words")(japanese_words.words)
app.command("ru-words")(russian_words.words)
app.command("ru-kinds")(russian_roles.kinds)
app.command("misspellings")(misspellings.propose)
app.command("ru-frequency")(russian.frequency)
app.command("ru-homographs")(russian.homograph_weights)
app.command("context")(context_models.from_text)
app.command("labelled-context")(context_models.from_clauses)

if __name__ == "__main__":
    app()
