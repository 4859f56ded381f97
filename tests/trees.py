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
