#!/usr/bin/env python
"""Remakes the derived tables in `models/`. It resumes from whatever is cached.

WORDNET is an archive of Open English WordNet's YAML. Released classifiers depend on what `en` and
`ja` make. What `en-changes` and `misspellings` propose must be read before it is used.

`roles` takes up to an hour of one core and 6 GB, and for English half an hour more. That language
needs the `distil` extra, as `en-senses` does. `ru-words` needs the `tables` extra. `ru-kinds`,
`ja-roles`, `ru-homographs` and the context models need built models. The last are made by:

\b
context ru aspect CORPUS... --characters 12000000
context ru transitivity CORPUS... --characters 2000000
context ja transitivity CORPUS... --characters 3000000
context en transitivity CORPUS... --characters 1000000 --only "takes patient"
labelled-context en aspect CLAUSES.tsv... scripts/tables/en-aspect-examples.tsv
"""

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

app = typer.Typer(add_completion=False, help=__doc__, rich_markup_mode=None)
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
