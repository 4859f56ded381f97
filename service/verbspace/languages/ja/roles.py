"""What each particle means for one Japanese verb, in its voice and beside its other phrases."""

from collections.abc import Iterator
from dataclasses import dataclass

from verbspace.languages.ja.phrases import (
    BARE,
    BY,
    CONCRETE,
    LIMBS,
    TOPIC,
    Phrase,
    following,
    is_in_position,
)
from verbspace.languages.ja.valency import Valency
from verbspace.languages.syntax import Argument, Token

SUBJECT_PARTICLES = ("が", "の", TOPIC)
SEATS = frozenset(
    """
    ベッド 布団 ソファ ソファー テーブル 机 椅子 ベンチ こたつ 床 畳 カウンター 風呂 お風呂 トイレ
    芝生 舞台
    """.split()
)
"""Things that one is at or on, and does not use as a tool."""


@dataclass(slots=True)
class Frame:
    verb: Token
    lemma: str
    valency: Valency
    features: frozenset[str]
    phrases: list[Phrase]

    def has(self, particle: str) -> bool:
        return any(phrase.particle == particle for phrase in self.phrases)

    @property
    def has_object(self) -> bool:
        """A quotation or a clause in の stands for one."""
        return self.has("を") or any(
            child.relation in ("ccomp", "advcl") and following(child).endswith(("と", "を", "か"))
            for child in self.verb.children
        )

    @property
    def passive(self) -> bool:
        """られる also marks respect, as it does on an intransitive verb, and ability."""
        if "Voice=Pass" not in self.features or "Voice=Cau" in self.features:
            return False
        takes_passive = self.valency.transitive or "telling" in self.valency.classes
        return takes_passive and not self.is_potential

    @property
    def is_potential(self) -> bool:
        if "Mood=PotOrPass" not in self.features:
            return "Mood=Pot" in self.features
        is_event = "Aspect=Prog" in self.features or self.has(BY)
        return "Polarity=Neg" in self.features and not is_event

    @property
    def is_indirect(self) -> bool:
        """Whether its subject has someone else do it."""
        return "Voice=Cau" in self.features or "Voice=Ben" in self.features

    def subject(self) -> Phrase | None:
        """The nearest in が, or failing that the nearest topic."""
        for particle in SUBJECT_PARTICLES:
            for phrase in reversed(self.phrases):
                if phrase.particle == particle:
                    return phrase
        return None

    def doer(self) -> Phrase | None:
        subject = self.subject()
        return subject if subject and subject.is_animate else None

    def offer(self, doer: Phrase) -> None:
        """Takes another verb's subject, if it lacks one and a person could be it."""
        is_impersonal = self.lemma in ("ある", "なる") or "stative" in self.valency.classes
        if not self.subject() and not is_impersonal:
            self.phrases.insert(0, Phrase(TOPIC, doer.head))

    def arguments(self) -> Iterator[Argument]:
        for phrase in self.phrases:
            if argument := self._argument(phrase):
                yield argument

    def _argument(self, phrase: Phrase) -> Argument | None:
        particle, head = phrase
        if particle in SUBJECT_PARTICLES:
            return self.as_subject(phrase)
        if particle == "を":
            return self._object(phrase)
        if particle == BARE:
            return self._unmarked(phrase)
        if self._is_demoted_agent(phrase):
            return Argument("agent", head)
        if particle in ("に", "へ"):
            return self._goal(phrase)
        if particle == "で":
            return self._means_or_place(phrase)
        if particle == BY or (particle == "と" and self._is_quoted(phrase)):
            return None
        return Argument(None, head, particle)

    # Subjects and topics

    def as_subject(self, phrase: Phrase) -> Argument | None:
        if self.is_indirect:
            is_made_to = self.features >= {"Voice=Cau", "Voice=Pass"} and phrase.is_animate
            return Argument("agent", phrase.head) if is_made_to else None
        if self.passive:
            return self._passive_subject(phrase)
        if "stative" in self.valency.classes:
            return self._stative_subject(phrase)
        if phrase.is_animate and not (phrase.kind == "group" and self._only_changes):
            return self._animate_subject(phrase)
        if self.valency.transitive and not self.has_object:
            return self._lone_thing(phrase)
        if phrase.particle == TOPIC and not self._could_be_subject(phrase):
            return None
        changes = self.valency.changes and not self.has("を")
        return Argument("patient" if changes else "agent", phrase.head)

    @property
    def _only_changes(self) -> bool:
        return self.valency.changes and not self.valency.transitive

    def _is_outranked(self, phrase: Phrase) -> bool:
        """The elephant of 象は鼻が伸びる."""
        return phrase.particle == TOPIC and self.subject() not in (None, phrase)

    def _passive_subject(self, phrase: Phrase) -> Argument | None:
        if self._is_outranked(phrase) or self.lemma == "する":  # とされる is "is said to"
            return None
        if phrase.is_animate and "telling" in self.valency.classes:
            return None  # told, talked of, or speaking and honoured
        if self.has("を"):
            is_given = phrase.is_animate and "giving" in self.valency.classes
            return Argument("recipient", phrase.head, "に") if is_given else None
        return Argument("patient", phrase.head, "を")

    def _stative_subject(self, phrase: Phrase) -> Argument | None:
        if phrase.is_animate and (phrase.particle == TOPIC or self.has_object):
            is_seen = self.lemma in ("見える", "聞こえる") or self.has("に")
            return None if is_seen else Argument("agent", phrase.head)
        return None if self._is_outranked(phrase) else Argument("patient", phrase.head, "が")

    def _animate_subject(self, phrase: Phrase) -> Argument | None:
        subject = self.subject()
        if subject and self._is_outranked(phrase):
            other_is_object = not subject.is_animate and not self.valency.intransitive
            if not other_is_object:
                return None
        could_be_object = phrase.particle == TOPIC or self._takes_object_in_ga
        lacks_object = not self.valency.intransitive and not self.has_object
        if phrase.kind == "animal" and could_be_object and lacks_object:
            return None  # 魚は食べる
        return Argument("agent", phrase.head)

    @property
    def _takes_object_in_ga(self) -> bool:
        return self.is_potential or "Mood=Des" in self.features

    def _lone_thing(self, phrase: Phrase) -> Argument | None:
        """A thing in が or は, before a transitive verb that has no object."""
        particle, head = phrase
        if self.lemma == "する":  # 音がする
            return Argument(None, head, "が") if particle == "が" else None
        if self._takes_object_in_ga and not self.has(BARE):
            return Argument("patient", head, "を" if particle == TOPIC else "が")
        if "Aspect=Res" in self.features:
            return Argument("patient", head, "を")
        if self.valency.intransitive:
            role = "patient" if self.valency.changes else "agent"
            return None if self._is_outranked(phrase) else Argument(role, head)
        if particle != TOPIC:
            return Argument("agent", head) if _is_polity(head) else None
        is_object = head.tag != "place" and not self._is_talk(phrase)
        return Argument("patient", head, "を") if is_object else None

    def _is_talk(self, topic: Phrase) -> bool:
        """Whether the topic more likely belongs to what is said or thought."""
        return "quoting" in self.valency.classes and topic.head.index < self.verb.index - 3

    def _could_be_subject(self, topic: Phrase) -> bool:
        if self._is_outranked(topic) or "personal" in self.valency.classes:
            return False
        if self.valency.transitive:  # 朝食はパンを食べる, but 日本は条約を結んだ
            return _is_polity(topic.head)
        return not self._takes_object_in_ga

    # Objects

    def _object(self, phrase: Phrase) -> Argument | None:
        head, valency = phrase.head, self.valency
        is_place = phrase.kind == "place" or is_in_position(head)
        if "moving" in valency.classes and (is_place or "Voice=Cau" not in self.features):
            return Argument("location" if is_place else None, head, "を")
        if valency.transitive or "Mood=Des" in self.features:
            return Argument("patient", head, "を")
        if "Voice=Cau" in self.features:
            changes = valency.changes and not phrase.is_animate
            return Argument("patient" if changes else "agent", head)
        # Further off, it belongs to another verb, or to one that is left out as in 駅を背に立つ.
        is_near = head.index >= self.verb.index - 2
        return Argument(None if is_place else "patient", head, "を") if is_near else None

    def _unmarked(self, phrase: Phrase) -> Argument | None:
        """Speech drops を and が: コーヒー飲んだ, 雨降ってる."""
        if phrase.head.index != self.verb.index - 1 or phrase.kind not in (*CONCRETE, "abstract"):
            return None
        if self.valency.intransitive or self.passive or self.lemma.endswith("する"):
            is_thing = phrase.kind in CONCRETE and not self.lemma.endswith("する")
            return self.as_subject(Phrase(TOPIC, phrase.head)) if is_thing else None
        return None if self.has("を") else Argument("patient", phrase.head, "を")

    # Other particles

    def _is_demoted_agent(self, phrase: Phrase) -> bool:
        """The doer of a passive, of a causative, or of a favour."""
        particle, classes = phrase.particle, self.valency.classes
        if not phrase.is_animate or not (self.passive or self.is_indirect):
            return False
        if particle != "に":
            is_source = not classes & {"giving", "telling"} and phrase.kind != "person"
            return particle == BY or (particle == "から" and not is_source)
        if self.passive:
            return not classes & {"giving", "making", "placing"} and not self.has(BY)
        is_causee_in_wo = not self.valency.transitive and self.has("を")
        return not is_causee_in_wo and not self.features >= {"Voice=Cau", "Voice=Pass"}

    def _goal(self, phrase: Phrase) -> Argument | None:
        (particle, head), classes = phrase, self.valency.classes
        if "making" in classes:
            return Argument(None, head, particle)
        if phrase.is_animate and classes & {"giving", "telling"}:
            is_doubtful = self.passive and (self.has("を") or not self.subject())
            return None if is_doubtful else Argument("recipient", head, particle)
        holds = "placing" in classes and (phrase.kind in CONCRETE or phrase.kind == "group")
        if phrase.kind == "place" or holds or is_in_position(head):
            return Argument("location", head, particle)
        if "Voice=Pass" in self.features and particle == "に" and "placing" not in classes:
            return None  # 雪に覆われる: the active verb has no に
        return Argument(None, head, particle)

    def _means_or_place(self, phrase: Phrase) -> Argument | None:
        head = phrase.head
        if phrase.kind in ("place", "group") or head.lemma in SEATS or is_in_position(head):
            return Argument("location", head, "で")
        if phrase.is_animate:
            return None
        classes = self.valency.classes
        if phrase.kind in CONCRETE and "staying" in classes:
            return Argument("location", head, "で")
        if phrase.kind == "tool" or head.lemma in LIMBS:
            is_used = self.valency.transitive or bool(classes & {"personal", "moving"})
        else:  # 水で洗う, but not 漫画で読む
            is_material = phrase.kind == "thing" and self.valency.transitive
            is_used = (
                is_material and "quoting" not in classes and self.lemma not in ("する", "買う")
            )
        return Argument("instrument" if is_used else None, head, "で")

    def _is_quoted(self, phrase: Phrase) -> bool:
        """Or said of something else, as in 彼を議長とする."""
        if "quoting" in self.valency.classes or self.lemma == "する":
            return True
        in_brackets = any(child.tag == "括弧閉" for child in phrase.head.children)
        return not phrase.is_animate and (in_brackets or "telling" in self.valency.classes)


def _is_polity(noun: Token) -> bool:
    """A place that can act."""
    return noun.pos == "PROPN" or noun.lemma in (
        "国",
        "都",
        "府",
        "県",
        "州",
        "市",
        "区",
        "町",
        "村",
    )
