"""Roles as relations from verb to participant."""

import cassis
import pytest

from verbspace.api.tools.inception import PREDICTED, SEGMENTS

TEXT = "😀 The old officer arrested a thief and slept."
ROLES = [
    ("arrested", "agent", "The old officer"),
    ("slept", "agent", "The old officer"),
    ("arrested", "patient", "a thief"),
]


def label_studio(client, labels, relations=""):
    config = '<View><Text name="t" value="$text"/><Labels name="l" toName="t">{}</Labels>{}</View>'
    config = config.format(
        "".join(f'<Label value="{label}"/>' for label in labels.split()),
        "".join(f'<Relation value="{relation}"/>' for relation in relations.split()),
    )
    body = {"tasks": [{"data": {"text": TEXT}}], "label_config": config}
    reply = client.post("/v1/en/tools/label-studio/roles/predict", json=body).json
    results = reply["results"][0]["result"]
    texts = {found["id"]: found["value"]["text"] for found in results if found["type"] == "labels"}
    links = [found for found in results if found["type"] == "relation"]
    assert len(texts) + len(links) == len(results)
    return [(texts[link["from_id"]], *link["labels"], texts[link["to_id"]]) for link in links]


def test_label_studio_links_each_verb_to_one_region_of_a_participant(client):
    assert label_studio(client, "Verb Agent Patient") == ROLES


def test_label_studio_may_keep_the_roles_for_its_relations(client):
    assert label_studio(client, "Pred Argument", "A1") == [("arrested", "A1", "a thief")]


def test_label_studio_gets_no_relation_to_a_region_that_it_lacks(client):
    assert label_studio(client, "Agent Patient", "agent patient") == []


def inception(client, end_type, existing, layer="roles"):
    types = cassis.TypeSystem()
    end, relation = types.create_type(end_type), types.create_type("webanno.custom.Role")
    for name in ("Governor", "Dependent"):
        types.create_feature(relation, name, end)
    types.create_feature(relation, "value", "uima.cas.String")
    types.create_feature(relation, PREDICTED, "uima.cas.Boolean")
    cas = cassis.Cas(types, sofa_string=TEXT)
    cas.add_all(end(begin=TEXT.index(w), end=TEXT.index(w) + len(w)) for w in existing)
    body = {
        "typeSystem": types.to_xml(),
        "document": {"xmi": cas.to_xmi()},
        "metadata": {"layer": relation.name, "feature": "value", "anchoringMode": "tokens"},
    }
    reply = client.post(f"/v1/en/tools/inception/{layer}/predict", json=body).json
    if "document" not in reply:
        return reply
    cas = cassis.load_cas_from_xmi(reply["document"], typesystem=types)
    links = cas.select(relation.name)
    assert all(link.get(PREDICTED) and link.begin == link.Dependent.begin for link in links)
    found = {
        (x.Governor.get_covered_text(), x.value, x.Dependent.get_covered_text()) for x in links
    }
    return found, len(cas.select(end_type))


@pytest.mark.parametrize("existing", [[], ["arrested", "The old officer", "officer", "a thief"]])
def test_inception_links_the_documents_own_spans_where_it_has_them(client, existing):
    assert inception(client, "webanno.custom.Span", existing) == ({*ROLES}, 5 if existing else 4)


def test_inception_links_tokens_by_the_participants_noun(client):
    found, _ = inception(client, f"{SEGMENTS}.Token", TEXT.rstrip(".").split())
    assert found == {(verb, role, phrase.split()[-1]) for verb, role, phrase in ROLES}


def test_a_class_cannot_fill_a_relation_layer(client):
    assert "metadata.layer" in inception(client, "webanno.custom.Span", [], "aspect")["errors"]
