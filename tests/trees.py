"""CoNLL-U written short: `form=lemma/POS/head/relation/misc`, a word at a time."""


def tree(written):
    lines = []
    for number, token in enumerate(written.split(), 1):
        word, pos, head, relation, *misc = token.split("/")
        form, _, lemma = word.partition("=")
        row = [
            number,
            form,
            lemma or form.lower(),
            pos,
            "_",
            "_",
            head,
            relation,
            "_",
            *(misc or "_"),
        ]
        lines.append("\t".join(map(str, row)))
    return "\n".join(lines)


def simple_sentence(subject, verb, noun, phrase=""):
    """`The SUBJECT VERB the NOUN PREPOSITION a NOUN.`"""
    written = f"The/DET/2/det {subject}/NOUN/3/nsubj {verb}/VERB/0/root"
    written += f" the/DET/5/det {noun}/NOUN/3/obj"
    if phrase:
        preposition, other = phrase.split()
        written += f" {preposition}/ADP/8/case a/DET/8/det {other}/NOUN/3/obl"
    block = tree(f"{written} ./PUNCT/3/punct").replace("VERB\t_", "VERB\tVBD")
    words = [line.split("\t")[1] for line in block.splitlines()]
    return f"# text = {' '.join(words[:-1])}.\n{block}"
