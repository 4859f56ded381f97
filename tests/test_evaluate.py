import pytest

from trees import tree
from verbspace.errors import BadFile
from verbspace.evaluate.roles import Gold
from verbspace.evaluate.tasks import run_task
from verbspace.languages.en.narrative import stem
from verbspace.semantics.model import Model


def rows(model, task, tmp_path, content, key="method"):
    (tmp_path / "gold.txt").write_text(content, "utf-8")
    return {row[key]: row for row in run_task(model, task, tmp_path / "gold.txt").rows}


def test_an_unknown_word_counts_as_wrong_with_coverage_beside_it(space, tmp_path):
    found = rows(
        Model(space), "analogy", tmp_path, "cat cats\ndog dogs\ncar cars\nking kings\nzork zorks\n"
    )
    assert found["auto"] == {"method": "auto", "all": 0.8, "coverage": 0.8}
    assert found["affixes alone"]["all"] == 1


def test_googles_format(space, tmp_path):
    found = rows(
        Model(space), "analogy", tmp_path, ": family\nMan Woman King Queen\nman woman zork queen\n"
    )
    assert (found["3cosadd"]["all"], found["nearest neighbour"]["all"]) == (0.5, 0)


def test_similarity(space, tmp_path):
    found = rows(
        Model(space),
        "similarity",
        tmp_path,
        "word1;word2;sim\ncat;kitten;9,5\nman;woman;6\ncat;car;1\ncat;zork;0\n",
    )
    assert (found["cosine"]["on covered"], found["cosine"]["coverage"]) == (1, 0.75)
    with pytest.raises(BadFile, match="line 2: has 'high'"):
        rows(Model(space), "similarity", tmp_path, "word1,word2,sim\ncat,dog,high\n")


def test_pairs_asks_the_named_relation_both_ways(home, tmp_path):
    found = rows(
        home.open("ja").model,
        "pairs",
        tmp_path,
        "transitive\tintransitive\n続ける\t続く\n建てる\t建つ\n",
    )
    assert found["named relation"] == {
        "method": "named relation",
        "coverage": 1,
        "to transitive": 1,
        "to intransitive": 1,
    }


def test_distinctive_precision_counts_a_stem_once_and_drops_common_features():
    words = {(f"verb{n}", "agent"): {"happy", f"own{n}"} for n in range(4)}
    words["verb0", "agent"].add("running")
    ranked = {slot: ["happy", "run", "runs", "wrong"] for slot in words}
    gold = Gold(stem, words, {})
    assert gold.precision(ranked, gold.distinctive(), 4) == 1 / 16
    assert gold.precision(ranked, gold.plain(), 4) == 5 / 16


def test_roles_has_both_baselines(home, tmp_path):
    gold = "verb\trole\tphase\tfeatures\narrest\tpatient\tafter\thandcuff sentence jail\n"
    gold += "teach\tpatient\tafter\tunderstand jail\n"
    found = rows(home.open("en").model, "roles", tmp_path, gold)
    assert found["ignores the verb"]["P@5"] == 0.2
    assert found["random, frequency-matched"]["P@5"] == 0 < found["auto"]["P@25"]


def test_fit_reads_propbank_roles(home, tmp_path):
    found = rows(
        home.open("en").model,
        "fit",
        tmp_path,
        "verb,noun,role,score\ndrive,car,A1,7\ndrive,color,A1,1\nzork,car,A0,4\n",
    )
    assert (found["fit"]["on covered"], found["fit"]["coverage"]) == (1, 0.6667)


def test_annotate_scores_a_treebanks_verbs(home, tmp_path):
    block = tree("Он/PRON/2/nsubj читал/VERB/0/root").replace("VERB\t_\t_", "VERB\t_\tAspect={}")
    found = rows(
        home.open("ru").model,
        "annotate",
        tmp_path,
        f"{block.format('Imp')}\n\n{block.format('Perf')}\n",
    )
    assert found["verbspace"]["accuracy"] == 0.5


def test_coreference_counts_a_wrong_link(space, tmp_path):
    blocks = (tree(f"He/PRON/2/nsubj/Entity=({entity}) left/VERB/0/root") for entity in (1, 1, 2))
    assert (
        rows(Model(space), "coreference", tmp_path, "\n\n".join(blocks), "mentions")["all"][
            "precision"
        ]
        == 0.5
    )


def test_extraction_compares_the_parser_with_gold_trees(home, tmp_path):
    wrong = tree("She/PRON/2/obj wrote/VERB/0/root a/DET/4/det letter/NOUN/2/obj")
    found = rows(home.open("en").model, "extraction", tmp_path, wrong, "role")
    assert (found["patient"]["precision"], found["patient"]["recall"]) == (1, 0.5)


def test_frames_counts_a_verb_as_right_if_any_of_its_markers_is_near_the_top(home, tmp_path):
    gold = "verb\tmarker\nмешать\tGen/Dat\nчитать\tпод+Ins\n"
    found = rows(home.open("ru").model, "frames", tmp_path, gold, "top")
    assert (found[3]["right"], found[3]["verbs"]) == (0.5, 2)


def test_objects_are_set_against_other_nouns(home, tmp_path):
    read = "Он/PRON/2/nsubj читал=читать/VERB/0/root {}/NOUN/2/obj"
    treebank = "\n\n".join(tree(read.format(noun)) for noun in ("книгу=книга", "газету=газета"))
    found = rows(home.open("ru").model, "objects", tmp_path, treebank + "\n")["fit"]
    assert (found["right"], found["coverage"], found["objects"]) == (1, 0.5, 2)
