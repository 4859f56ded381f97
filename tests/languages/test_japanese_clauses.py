"""Japanese roles, from written trees and from the parser's."""

import pytest

from trees import tree
from verbspace.building.recipe import default_recipe, load_recipe
from verbspace.building.roles.parsing import load_parser
from verbspace.languages.ja.language import LANGUAGE as JAPANESE
from verbspace.languages.passages import parsed_sentences, verb_clauses
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.readers.conllu import sentence_of
from verbspace.store.home import Home, default_home

GRAMMAR = JAPANESE.grammar

# Each phrase is `text>head`, with its relation if that is not obl. The last is the root.
CASES = {
    "母が>4 包丁で>4 野菜を>4 切った": "切る: agent 母, instrument 包丁 で, patient 野菜 を",
    "子供たちが>4 三時に>4 公園で>4 遊んでいる": "遊ぶ: agent 子供, location 公園 で",
    "警察官が>3 お茶を>3 飲んでしまった": "飲む: agent 警察官, patient お茶 を",
    "先生が>4 生徒に>4 本を>4 貸した": "貸す: agent 先生, recipient 生徒 に, patient 本 を",
    "駅で>3 友達にも>3 会った": "会う: location 駅 で, None 友達 に",
    "机の>2 上に>4 本を>4 置く": "置く: location 机 に, patient 本 を",
    "医者として>3 政治について>3 話し合った": "話し合う: ",
    "友達と>2 結婚した": "結婚する: None 友達 と",
    "天才と>2 呼んだ": "呼ぶ: ",
    "りんごと>2 パンを>3 買う": "買う: patient パン を, patient リンゴ を",
    "学生3人が>2 来た": "来る: agent 学生",
    "道を>2 歩く": "歩く: location 道 を",
    "氷が>2 溶けた": "溶ける: patient 氷",
    "風が>2 吹く": "吹く: agent 風",
    "父は>3 パンも>3 食べた": "食べる: agent 父, patient パン を",
    "朝食は>3 パンを>3 食べる": "食べる: patient パン を",
    "兄は>3 英語が>3 分かる": "わかる: agent 兄, patient 英語 が",
    "水が>2 飲みたい": "飲む: patient 水 が",
    "姉は>3 漢字が>3 書ける": "書く: agent 姉, patient 漢字 が",
    "犯人は>3 警察に>3 逮捕された": "逮捕する: patient 犯人 を, agent 警察",
    "寺は>3 将軍によって>3 建てられた": "建てる: patient 寺 を, agent 将軍",
    "母は>3 財布を>3 盗まれた": "盗む: patient 財布 を",
    "先生が>2 来られた": "来る: agent 先生",
    "兄は>3 納豆が>3 食べられない": "食べる: agent 兄, patient 納豆 が",
    "母は>4 子供に>4 野菜を>4 食べさせた": "食べる: agent 子供, patient 野菜 を",
    "子供を>2 泣かせた": "泣く: agent 子供",
    "母に>3 結果を>3 知らせた": "知らせる: recipient 母 に, patient 結果 を",
    "窓が>2 開けてある": "開ける: patient 窓 を",
    "妹は>4 友達に>4 宿題を>4 手伝って貰った": "手伝う: agent 友達, patient 宿題 を",
    "英語の>2 勉強を>3 する": "勉強する: patient 英語 を",
    "経済を>2 活性化する": "活性化する: patient 経済 を",
    "会議を>2 行った": "行う: patient 会議 を",
    "父の>3 書いた>3/acl 手紙だ": "書く: agent 父, patient 手紙 を",
    "パンを>2 焼く>3/acl 職人だ": "焼く: patient パン を, agent 職人",
    "魚を>2 焼く>3/acl 匂いだ": "焼く: patient 魚 を",
    "本を>2 読む>3/acl ことが>4 できる": "読む: patient 本 を",
    "母は>5 店に>3 行って>5/advcl 卵を>5 買った": (
        "行く: agent 母, location 店 に; 買う: agent 母, patient 卵 を"
    ),
}


def adopted(phrases):
    *dependents, root = phrases.split()
    words = []
    for phrase in dependents:
        text, _, arc = phrase.partition(">")
        words.append(f"{text}/X/{arc if '/' in arc else f'{arc}/obl'}")
    return GRAMMAR.adopt(sentence_of(tree(" ".join([*words, f"{root}/X/0/root"]))))


def described(clauses):
    def argument(role, head, marker):
        return f"{role} {GRAMMAR.filler(head)} {marker or ''}".strip()

    return "; ".join(
        f"{clause.lemma}: {', '.join(argument(*found) for found in clause.arguments)}"
        for clause in clauses
    )


@pytest.fixture(scope="module")
def parser():
    package = load_recipe(default_recipe("ja"), "ja").vectors.package
    return load_parser(GRAMMAR, package, Home(default_home()).cache)


@pytest.mark.parametrize(("phrases", "expected"), CASES.items())
def test_roles_and_markers(phrases, expected):
    assert described(GRAMMAR.clauses(adopted(phrases))) == expected


def test_a_treebank_in_short_units_gives_the_parsers_clauses(parser):
    written = (
        "警察/NOUN/2/compound 官/NOUN/6/nsubj が/ADP/2/case 酒/NOUN/6/obj を/ADP/4/case"
        " 呑ま=飲む/VERB/0/root なかっ=ない/AUX/6/aux た/AUX/6/aux"
    )
    (given,) = GRAMMAR.clauses(GRAMMAR.adopt(sentence_of(tree(written))))
    (parsed,) = verb_clauses(GRAMMAR, parser, "警察官が酒を呑まなかった")
    assert described([given]) == described([parsed]) == "飲む: agent 警察官, patient 酒 を"
    assert given.negated and parsed.negated


@pytest.mark.parametrize(
    "spellings", ["わかる 分かる 分る", "飲む 呑む のむ", "信じる 信ずる", "挨拶する あいさつする"]
)
def test_spellings_meet_under_a_key_that_each_finds(spellings):
    (key,) = {
        clause.lemma for verb in spellings.split() for clause in GRAMMAR.clauses(adopted(verb))
    }
    assert all(key in JAPANESE.verb_keys(verb) for verb in spellings.split())


@pytest.mark.parametrize(
    "verbs", ["帰る 返る", "会う 合う", "上げる 揚げる", "計る 図る", "いる 要る"]
)
def test_different_verbs_stay_apart(verbs):
    assert len(set(map(JAPANESE.usual_spelling, verbs.split()))) == 2


@pytest.mark.parametrize(
    ("noun", "filler"),
    [("彼女", PERSON), ("三人", PERSON), ("田中さん", NAME), ("それ", THING), ("もの", THING)],
)
def test_pronouns_and_names_are_pooled(noun, filler):
    assert GRAMMAR.filler(adopted(f"{noun}を>2 見た")[0]) == filler


def test_formal_nouns_and_scraps_are_not_common_words():
    assert all(map(GRAMMAR.is_common_word, ["猫", "警察官", "飲む", "達する", "勉強する"]))
    assert not any(map(GRAMMAR.is_common_word, ["こと", "ため", "さ", "3人", "田中", "事する"]))


def test_nouns_have_kinds():
    kinds = {"看護師": "person", "鯨": "animal", "港": "place", "金槌": "tool", "牛乳": "thing"}
    assert {noun: GRAMMAR.noun_kind(noun) for noun in kinds} == kinds


@pytest.mark.parametrize(
    ("text", "quotable"),
    [
        ("父は毎朝新聞を読んでいます。", True),
        ("母は「おはよう」と言った。", True),
        ("父は新聞を読んで。", False),
        ("父は新聞を読む", False),
        ("しかし父は新聞を読んだ。", False),
        ("おはよう」と母は言った。", False),
        ("父は新聞を読んでゐた。", False),
        ("父は町へ行つた。", False),
        ("父は新聞《しんぶん》を読んだ。", False),
        ("父は年に東京で生まれた。", False),
    ],
)
def test_quotable_sentences_are_whole_and_modern(parser, text, quotable):
    ((sentence,),) = parser.parse(GRAMMAR, [text])
    assert GRAMMAR.is_quotable(text, sentence) == quotable


def test_a_verbs_extent_is_that_of_its_mention(parser):
    text = "資料をお送りいたします。\n\n  New York で話し合っていたが、彼は気に入らなかった。"
    extents = [GRAMMAR.verb_extent(clause) for clause in verb_clauses(GRAMMAR, parser, text)]
    assert len(extents) == 3
    assert extents == [mention[:2] for mention in JAPANESE.verb_mentions(text, None)]


def test_long_text_is_cut_between_sentences_and_gains_no_spaces(parser):
    sentence = "背の高い、" * 11 + "若い警察官が冷たいお茶を飲んでいた。"
    text = sentence * 20
    sentences = list(parsed_sentences(GRAMMAR, parser, text))
    assert [text[words[0].start : words[-1].end] for words in sentences] == [sentence] * 20
    assert all(text[word.start : word.end] == word.form for words in sentences for word in words)


def test_text_that_sudachi_would_refuse_whole_is_parsed(parser):
    text = "\ufdfa" * 2000 + "水を飲む"  # that ligature grows elevenfold when it is normalised
    assert [clause.lemma for clause in verb_clauses(GRAMMAR, parser, text)] == ["飲む"]
