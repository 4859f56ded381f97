"""What English verbs mean, as a sentence encoder reads their definitions in WordNet."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.decomposition import PCA
from wordfreq import zipf_frequency

from tables.wordnet import WordNet, synsets_of
from verbspace.arrays import Array, unit
from verbspace.building.progress import tracked
from verbspace.languages.en.language import LANGUAGE
from verbspace.shipped import SHIPPED

ENCODER = "sentence-transformers/all-mpnet-base-v2"
BARE_WEIGHT, SENSE_WEIGHTS = 0.9, (1, 0.5, 0.3)
SYNONYMS, BATCH, MAX_TOKENS = 3, 64, 40
MIN_ZIPF = 3.5
DIMENSIONS, STEPS = 160, 24
PARTICLES = frozenset("after along around away back down for in into off on out over up".split())


def senses(wordnet: Path, out: Path = SHIPPED / "en/features") -> None:
    """The vectors of English verbs' definitions, from an archive of Open English WordNet's YAML."""
    entries, synsets = WordNet.read(wordnet).entries, synsets_of(wordnet, "verb")
    known = (lemma for lemma, parts in entries.items() if any(pos[0] == "v" for pos in parts))
    verbs = sorted(filter(_is_used, {*known, *filter(_is_lemma, LANGUAGE.usage)}))
    defined = [
        (row, weight, definition)
        for row, verb in enumerate(verbs)
        for weight, definition in zip(
            SENSE_WEIGHTS, _definitions(verb, entries.get(verb, {}), synsets), strict=False
        )
    ]
    rows, weights, definitions = zip(*defined, strict=True)
    encoded = _encoded([*(f"to {verb}" for verb in verbs), *definitions])
    bare, meanings = encoded[: len(verbs)], np.zeros_like(encoded[: len(verbs)])
    np.add.at(meanings, list(rows), encoded[len(verbs) :] * np.array(weights)[:, None])
    meanings = unit(meanings + 0.01 * bare)  # the verb itself stands in for a missing definition
    both = [unit(part - part.mean(axis=0)) for part in (bare, meanings)]
    vectors = PCA(DIMENSIONS, random_state=0).fit_transform(np.c_[BARE_WEIGHT * both[0], both[1]])
    coarse = (unit(vectors) * STEPS).round().astype(np.int8)
    np.savez_compressed(out / "senses.npz", verbs="\n".join(verbs).encode(), vectors=coarse)


def _is_lemma(word: str) -> bool:
    return word in LANGUAGE.verb_lemmas(word)


def _is_used(verb: str) -> bool:
    head, *particles = verb.split()
    common = _is_lemma(head) and head in LANGUAGE.usage
    return (common or zipf_frequency(head, "en") >= MIN_ZIPF) and {*particles} <= PARTICLES


def _definitions(verb: str, parts: dict[str, Any], synsets: dict[str, Any]) -> Iterator[str]:
    """The commonest sense first. Of two verbs that are spelt alike, the one with more senses."""
    homographs = (part["sense"] for pos, part in parts.items() if pos.startswith("v"))
    for sense in max(homographs, key=len, default=()):
        synset = synsets[sense["synset"]]
        synonyms = [word for word in synset["members"] if word != verb][:SYNONYMS]
        yield f"to {', '.join([verb, *synonyms])}: {synset['definition'][0]}"


def _encoded(texts: Sequence[str]) -> Array:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    encoder = AutoModel.from_pretrained(ENCODER).eval().to(torch.bfloat16)
    vectors = np.zeros((len(texts), encoder.config.hidden_size), np.float32)
    by_length = np.argsort([len(text) for text in texts])
    for rows in tracked("encode (batches)", np.array_split(by_length, len(texts) // BATCH + 1)):
        batch = tokenizer(
            [texts[row] for row in rows],
            padding=True,
            truncation=True,
            max_length=MAX_TOKENS,
            return_tensors="pt",
        )
        with torch.inference_mode():
            states = encoder(**batch)[0].float() * batch["attention_mask"][..., None]
        vectors[rows] = states.sum(dim=1).numpy()
    return unit(vectors)
