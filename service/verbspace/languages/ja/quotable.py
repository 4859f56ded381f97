"""Whether a Japanese sentence can stand by itself as an example."""

import re

from verbspace.languages.syntax import Sentence

FIRST_LEVEL_KANJI = "".join(
    bytes([row, cell]).decode("euc_jp", "ignore")
    for row in range(0xB0, 0xD0)
    for cell in range(0xA1, 0xFF)
)
"""The 2,965 commonest, by the standard JIS X 0208. Old forms and rare ones are in its second."""
PLAIN_TEXT = re.compile(
    f"[ぁ-わをんァ-ワンヴヶー々・、「」0-9０-９A-Za-z%％,.{FIRST_LEVEL_KANJI}]+[。！？!?]"
)
OBSOLETE = re.compile(
    r"[云其此之迄乍筈斯而於]|[のたるい]為[にめ、]|居[るりっらたてなま]|或[るはひい]|(?<![自当突全偶])然[しるり]"
    r"|併し|又[はも、]|只[、今]|兎に角|矢張|屹度|丁度|一寸|有[るっ]|無[いかく]|[のたるい]様[なに]|御[座覧]"
    r"|[やさかだ]う[なにでだしい。、]|[ァ-ヶ]{2}[ッツ][たて]|[ぁ-ゖ][ァ-ヶー][ぁ-ゖ。、]"
)
"""Spellings that today's writers have given up."""
DAMAGED = re.compile(
    r"(?:^|[ぁ-ゖ、])(?:年[にかま、のは代]|月日|世紀|メートル|キロ)|、[、。]|「」|^[・、ー,.]|[ぁ-ゖ][,.]|[はがをに]、?[はがを]、"
    r"|^\d+[.、]|[A-Za-z]{12}"
)
"""What is left of a lost date or measure, and of lists."""
QUOTATION = re.compile(r"「[^「」]*」")
LEANING = re.compile(
    r"そう?して|しかし|また|だが|でも|そ[れこ]で|それから|すると|ところ[がで]|だから|なお|ただし|さらに|一方|つまり|"
    r"その(?:後|ため|うえ)|と(?:、|いう)|って"
)
"""Openings that lean on the sentence before."""
FINAL_PARTICLES = frozenset({"か", "ね", "よ", "わ", "ぞ"})


def is_quotable(text: str, sentence: Sentence) -> bool:
    return (
        bool(PLAIN_TEXT.fullmatch(text))
        and _is_whole(sentence)
        and not (LEANING.match(text) or OBSOLETE.search(text) or DAMAGED.search(text))
        and not {"「", "」"} & set(QUOTATION.sub("", text))
        and not any("Style=Arch" in word.morphology for word in sentence)
    )


def _is_whole(sentence: Sentence) -> bool:
    words = [word for word in sentence if word.pos != "PUNCT"]
    while words and words[-1].form in FINAL_PARTICLES:
        words.pop()
    if not words or words[0].pos in ("ADP", "AUX", "CCONJ", "INTJ"):
        return False
    last = words[-1]
    if last.pos == "VERB":
        return "VerbForm=Fin" in last.morphology
    return last.pos in ("AUX", "ADJ") and last.form[-1] in "だすたいうるん"
