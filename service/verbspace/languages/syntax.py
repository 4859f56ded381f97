"""English dependency trees in Universal Dependencies terms, from a treebank or a parser."""

from dataclasses import dataclass, field


@dataclass(slots=True, eq=False)
class Token:
    index: int
    """Position in its sentence."""
    form: str
    lemma: str
    pos: str
    tag: str
    """Penn Treebank tag: it holds tense and number."""
    relation: str
    head: "Token | None" = field(default=None, repr=False)
    children: list["Token"] = field(default_factory=list, repr=False)
    start: int = 0
    """Offset in the text that was parsed."""
    entity: str | None = None
    """Shared by the heads of mentions that corefer."""

    @property
    def end(self) -> int:
        return self.start + len(self.form)

    def dependents(self, *relations: str) -> list["Token"]:
        return [child for child in self.children if child.relation in relations]

    def governs(self, relation: str, *lemmas: str) -> bool:
        return any(
            child.relation == relation and (not lemmas or child.lemma in lemmas)
            for child in self.children
        )


Sentence = list[Token]


def link_children(sentence: Sentence) -> Sentence:
    for token in sentence:
        if token.head is not None:
            token.head.children.append(token)
    return sentence
