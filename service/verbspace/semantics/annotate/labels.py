"""What annotation tools call our labels."""

import re
from collections.abc import Collection

OTHER_NAMES = {
    "perfective": "perf perfect pf pfv prf св сов совершенный",
    "imperfective": "imp imperf imperfect impf ipf ipfv impfv нсв несов несовершенный",
    "biaspectual": "bi biasp двув двувидовой",
    "transitive": "tr tran trans vt перех переходный 他 他動詞",
    "intransitive": "intr intran intrans itr vi неперех непереходный 自 自動詞",
    "stative": "stat state",
    "dynamic": "dyn",
    "animate": "anim",
    "inanimate": "inan inanim",
    "verb": "v vb pred predicate",
    "agent": "ag agt a0 arg0",
    "patient": "pat a1 arg1",
    "recipient": "rec recip",
    "instrument": "ins inst instr",
    "participant": "arg argument entity",
}
"""What annotators call our labels. Not any prefix: PER is a person, and AGE is no agent."""

RENAMINGS = re.compile(r"^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$")
RENAMINGS_ADVICE = "Write it as perfective:Perf;imperfective:Imp."


def renamings(labels: str) -> dict[str, str]:
    pairs = (pair.split(":") for pair in re.split("[,;]", labels) if pair)
    return {ours.strip().lower(): theirs.strip() for ours, theirs in pairs}


def tool_label(ours: str, offered: Collection[str]) -> str | None:
    """The same word in any letter case, or a known abbreviation such as Perf or IMP."""
    if not offered:
        return ours
    folded = {name.casefold().rstrip("."): name for name in offered}
    spellings = ours.casefold(), *OTHER_NAMES.get(ours, "").split()
    return next((folded[spelling] for spelling in spellings if spelling in folded), None)
