"""What the English grammar knows of words: kinds of noun, and proposals for its verbs of change."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lxml import etree

from tables.common import files_of, write_table
from tables.wordnet import Synsets, WordNet, synsets_of
from verbspace.building.vocabulary import zipf_of
from verbspace.languages.en.verbs import verb_lists
from verbspace.shipped import SHIPPED

MIN_ZIPF = 1.8
FIRST_SENSES = 3
"""Later senses are too rare to judge a word by."""
# A sense is of the first kind that names its file in WordNet, or a sense above it (`word.number`).
KINDS = {
    "person": "noun.person person.1",
    "animal": "noun.animal animal.1 fur.1",  # WordNet has the fur of an otter before the otter
    "time": "noun.time",
    "measure": "unit_of_measurement.1",
    "body": "noun.body",
    "stuff": "noun.food noun.substance",
    "group": "social_group.1 people.1 animal_group.1",
    "tool": "implement.1 weapon.1 cutlery.2",
    "holder": "furniture.1 conveyance.3 container.1 surface.1 floor_cover.1 kitchen_appliance.1",
    "place": (
        "noun.location building.1 housing.1 area.5 establishment.4 building_complex.1 facility.1"
        " way.6 workplace.1 shelter.1 defensive_structure.1 stadium.1 bridge.1 tower.1 balcony.1"
        " platform.1 floor.2 excavation.3 body_of_water.1 geological_formation.1 land.4"
        " vegetation.1 celestial_body.1"
    ),
    "device": "device.1 equipment.1",
    "thing": "noun.artifact noun.object noun.plant",
    "quality": "noun.feeling noun.attribute",
}
CHANGE_CLASSES = re.compile(r"-45\.[1-46]|roll-51")
"""VerbNet's verbs of breaking, bending, cooking, changing state and rolling."""
WITHOUT_CAUSER = re.compile("unacc|ergat|inchoat|middle")


def noun_kinds(wordnet: Path, out: Path = SHIPPED / "en/roles") -> None:
    """The kinds of English nouns, from an archive of Open English WordNet's YAML."""
    rows = kinds_of_nouns(WordNet.read(wordnet), synsets_of(wordnet, "noun"))
    write_table(out / "noun-kinds.tsv.xz", rows)


def kinds_of_nouns(lexicon: WordNet, synsets: Synsets) -> Iterator[tuple[str, str]]:
    """The kind of a noun's first sense. A school or a bank is also a place."""

    def senses(lemma: str) -> list[str]:
        parts = lexicon.entries[lemma].items()
        return [sense["synset"] for pos, part in parts if pos[0] == "n" for sense in part["sense"]]

    def resolved(name: str) -> str:
        word, _, number = name.partition(".")
        return senses(word.replace("_", " "))[int(number) - 1] if number.isdigit() else name

    @cache
    def lineage(key: str) -> frozenset[str]:
        return frozenset([key]).union(*map(lineage, synsets[key].get("hypernym", ())))

    def kind(key: str) -> str:
        marks = lineage(key) | {synsets[key]["file"]}
        return next((name for name, tops in anchors.items() if tops & marks), "abstract")

    anchors = {name: set(map(resolved, tops.split())) for name, tops in KINDS.items()}
    popularity = zipf_of("en")
    for lemma in filter(senses, lexicon.entries):
        if lemma.isalpha() and lemma.islower() and popularity(lemma) >= MIN_ZIPF:
            first, *others = map(kind, senses(lemma)[:FIRST_SENSES])
            yield lemma, f"{first} place" if first == "group" and "place" in others else first


def propose_changes(wordnet: Path, propbank: Path) -> None:
    """Prints unlisted verbs whose subject may undergo the event, to be read before use."""
    found = {*_wordnet_changes(wordnet), *_propbank_changes(propbank)}
    print(*sorted(found - verb_lists().changes), sep="\n")


def _wordnet_changes(archive: Path) -> Iterator[str]:
    """One sense causes another, or a change has both "something ----s" and a transitive use."""
    synsets = synsets_of(archive, "verb")
    for verb, parts in WordNet.read(archive).entries.items():
        senses = parts["v"]["sense"][:FIRST_SENSES] if "v" in parts else []
        transitive = any("vtai" in sense.get("subcat", ()) for sense in senses)
        for sense in senses:
            synset = synsets[sense["synset"]]
            changes = synset["file"] == "verb.change" and "vii" in sense.get("subcat", ())
            effects = (synsets[key]["members"] for key in synset.get("causes", ()))
            if (changes and transitive) or any(verb in members for members in effects):
                yield verb


def _propbank_changes(archive: Path) -> Iterator[str]:
    """A sense has a causer, and either a class of change or an example that leaves it out."""
    lenient = etree.XMLParser(recover=True)  # two of the files are not well formed
    for _, content in files_of(archive, "*.xml"):
        for predicate in etree.fromstring(content, lenient).iter("predicate"):
            for sense in predicate.xpath("roleset[roles/role/@n='0']"):
                classes = " ".join(sense.xpath(".//rolelink[@resource='VerbNet']/@class"))
                examples = " ".join(sense.xpath("example/@name"))
                if CHANGE_CLASSES.search(classes) or WITHOUT_CAUSER.search(examples):
                    yield predicate.get("lemma").replace("_", " ")
