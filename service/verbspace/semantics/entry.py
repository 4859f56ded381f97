"""All that a model knows of a verb, as a dictionary's entry."""

from collections.abc import Sequence
from dataclasses import dataclass

from verbspace.errors import UnknownWord
from verbspace.languages.base import OTHER
from verbspace.languages.syntax import ROLES
from verbspace.semantics.classes.classifier import classify
from verbspace.semantics.model import Model, Roles
from verbspace.semantics.relations import Relation, related
from verbspace.semantics.roles.features import slot_features
from verbspace.semantics.roles.frames import verb_frames
from verbspace.semantics.roles.queries import slot_fillers
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.roles.tables import evidence_of
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.neighbours import lemma_results
from verbspace.semantics.space.ranking import Options, ranked
from verbspace.semantics.space.search import Answer, Ranked
from verbspace.semantics.space.terms import find_term

FEATURES_SHOWN = 15
VERDICT = ("label", "confidence", "probabilities", "source")


@dataclass
class Entries:
    model: Model
    k: int = 10
    unfiltered: bool = False

    def of(self, words: Sequence[str]) -> list[Outcome]:
        outcomes = one_by_one(words, self._entry)
        self._add_neighbours([entry for entry in outcomes if isinstance(entry, dict)])
        return outcomes

    def _entry(self, word: str) -> Answer:
        space, roles = self.model.space, self.model.roles
        verb = self.model.language.as_verb(word)
        verdicts = self._verdicts(verb)
        key = self._key(verb, verdicts)
        term = find_term(space, key, "VERB")
        tolerance = space.vocabulary.tolerance(term.rows if term else (), self.unfiltered)
        return {
            "word": word,
            "key": key,
            "frequency": term.frequency(space.vocabulary) if term else None,
            "classes": {
                name: {field: verdict[field] for field in VERDICT}
                for name, verdict in verdicts.items()
                if verdict["label"] != OTHER
            },
            "relations": {
                name: space.vocabulary.shown(self._partners(relation, key), tolerance)
                for name, relation in self.model.relations.items()
            },
            "frames": [],
            "fillers": {},
            **(self._roles(roles, key, tolerance) if roles else {}),
            "neighbours": [],
        }

    def _verdicts(self, word: str) -> dict[str, Answer]:
        model = self.model
        outcomes = {
            name: classify(model.space, classifier, [word])[0]
            for name, classifier in model.classifiers.items()
            if classifier.uses_dictionary or "VERB" in (classifier.parts_of_speech or ["VERB"])
        }
        return {name: found for name, found in outcomes.items() if isinstance(found, dict)}

    def _key(self, word: str, verdicts: dict[str, Answer]) -> str:
        """By the role tables, else by the classes of verbs, else by the dictionary or the tags."""
        model, vocabulary = self.model, self.model.space.vocabulary
        spelling = model.language.verb_spelling(word)
        keys = model.language.verb_keys(spelling)
        if model.roles and (row := model.roles.tables.verbs.first_row(keys)) is not None:
            return model.roles.tables.verbs[row]
        for name, verdict in verdicts.items():
            if model.classifiers[name].uses_dictionary and verdict["label"] != OTHER:
                return str(verdict["lemma"])
        if model.language.verb_lemmas(model.language.normalise(word)):
            return model.language.verb_form(spelling).lemma
        row = vocabulary.require(word, "VERB")
        if vocabulary.tag(row) not in ("VERB", "X"):
            raise UnknownWord(word, [], "is not a verb")
        return vocabulary.words[row]

    def _partners(self, relation: Relation, verb: str) -> list[Answer]:
        """An entry guesses no opposite by analogy, which is slow and seldom sure."""
        model = self.model
        if relation.partners is None and not relation.listed_for([verb]):
            return []
        found = related(model.space, relation, model.classifiers, [verb], self.k)[0]
        results: list[Answer] = found["results"] if isinstance(found, dict) else []
        if relation.name != "antonym":
            return results
        # The list is of words, and has "closed" for the adjective "open".
        return [r for r in results if r["word"] in model.language.verb_lemmas(r["word"])]

    def _roles(self, roles: Roles, verb: str, tolerance: int) -> Answer:
        tables, vocabulary = roles.tables, self.model.space.vocabulary
        fillers = (slot_fillers(tables, Slot(verb, r), self.k, roles.participants) for r in ROLES)
        entry: Answer = {
            "fillers": {
                role: vocabulary.shown(found, tolerance)
                for role, found in zip(ROLES, fillers, strict=True)
            }
        }
        if tables.frames:
            row = tables.verbs.row(verb)
            entry["evidence"] = evidence_of(0 if row is None else int(tables.frames.uses[row]))
            if row is not None:
                entry["frames"] = verb_frames(tables, vocabulary, verb, self.k, tolerance)
        if tables.features:
            entry["features"] = {
                role: vocabulary.shown(
                    slot_features(tables, Slot(verb, role), FEATURES_SHOWN, listed=roles.listed),
                    tolerance,
                )
                for role in FEATURE_ROLES
            }
        return entry

    def _add_neighbours(self, entries: list[Answer]) -> None:
        """Searching for them all at once is several times as fast."""
        space = self.model.space
        known = [(e, term) for e in entries if (term := find_term(space, e["key"], "VERB"))]
        options = Options(self.k, ("VERB",), lemmas=True, unfiltered=self.unfiltered)
        lists = ranked(space, [term for _, term in known], options)
        for (entry, _), near in zip(known, lists, strict=True):
            entry["neighbours"] = self._other_verbs(entry["key"], near)

    def _other_verbs(self, verb: str, near: Ranked) -> list[Answer]:
        space, language = self.model.space, self.model.language
        found: dict[str, Answer] = {}
        for result in lemma_results(space, near):
            # The vocabulary has no lemma for the forms of a verb that is new to the dictionary.
            if result["word"] == result["form"] and not language.in_dictionary(result["word"]):
                result["word"] = language.verb_form(result["word"]).lemma
            found.setdefault(result["word"], result)
        return [result for lemma, result in found.items() if lemma != verb]
