import cassis
import pytest

from verbspace.api.limits import MAX_BODY_BYTES, MAX_JSON_VALUES, MAX_TEXT_CHARACTERS
from verbspace.api.tools import label_studio
from verbspace.api.tools.inception import EXAMPLE_REQUEST, PREDICTED, SEGMENTS
from verbspace.semantics.annotate.labels import tool_label

TEXT = "😀 Он решил читать-то"
CONFIG = """<View><Labels name="ner" toName="t"><Label value="PER"/></Labels>
<Labels name="vid" toName="t"><Label value="Perf"/><Label value="НСВ"/></Labels>
<Text name="t" value="$body"/></View>"""
ENTITY = '<!DOCTYPE x [<!ENTITY e SYSTEM "file:///nonexistent">]><x>&e;</x>'
LAYER = "webanno.custom.Aspect"


def test_doccano_counts_utf16_and_takes_label_names(client):
    found = client.post("/v1/ru/tools/doccano/aspect?labels=perfective:P", json={"text": TEXT}).json
    assert found["spans"][0] == {"label": "P", "start_offset": 6, "end_offset": 11}


def test_brat_takes_plain_text_and_splits_spans_at_line_ends(client):
    assert client.post("/v1/ru/tools/brat/aspect", data=TEXT).json["T1"] == {
        "type": "perfective",
        "offsets": [[5, 10]],
        "texts": ["решил"],
    }
    assert client.post("/v1/en/tools/brat/roles", data="The old\nman slept.").json["T1"][
        "texts"
    ] == ["The old", "man"]
    assert client.post("/v1/ru/tools/brat/aspect", data="").json == {}


@pytest.mark.parametrize(
    ("labels", "types"),
    [
        ("perfective:Perf;imperfective:Imp", ["Perf", "Imp"]),
        ("perfective:Perf%2Cimperfective:Imp", ["Perf", "Imp"]),
        ("perfective:Perf", ["Perf"]),  # what is left of a mapping that brat cut at a comma
        ("Perfective:Not%20done", ["Not_done"]),
    ],
)
def test_brat_gets_only_the_types_that_were_declared(client, labels, types):
    found = client.post(f"/v1/ru/tools/brat/aspect?labels={labels}", data=TEXT).json
    assert [annotation["type"] for annotation in found.values()] == types


def test_a_mapping_that_would_leave_brat_nothing_is_refused(client):
    found = client.post("/v1/ru/tools/brat/aspect?labels=Perf:perfective", data=TEXT).json
    assert "imperfective" in found["errors"]["labels"]


@pytest.mark.parametrize(
    ("ours", "offered", "expected"),
    [
        ("perfective", ["PER", "ORG"], None),
        ("agent", ["AGE"], None),
        ("location", ["LOC"], None),
        ("perfective", ["PER", "Perf."], "Perf."),
        ("agent", ["ARG0", "Agent"], "Agent"),
        ("intransitive", ["他動詞", "自動詞"], "自動詞"),
    ],
)
def test_only_known_abbreviations_match_a_label(ours, offered, expected):
    assert tool_label(ours, offered) == expected


def predict(client, tasks, config=CONFIG):
    body = {"tasks": tasks, "label_config": config, "project": "1.1", "params": {"password": None}}
    return client.post("/v1/ru/tools/label-studio/aspect/predict", json=body)


def test_label_studio_gets_one_result_a_task_under_its_own_names(client):
    first, second = predict(
        client, [{"id": 1, "data": {"body": TEXT}}, {"data": {"body": "Кот."}}]
    ).json["results"]
    assert [(r["from_name"], r["to_name"], r["value"]["labels"]) for r in first["result"]] == [
        ("vid", "t", ["Perf"]),
        ("vid", "t", ["НСВ"]),
    ]
    assert first["result"][0]["value"]["start"] == 5
    assert second["result"] == []
    assert (
        first["model_version"]
        == client.post("/v1/ru/tools/label-studio/aspect/setup").json["model_version"]
    )


@pytest.mark.parametrize(
    ("tasks", "config", "part"),
    [
        (None, CONFIG, "tasks"),
        ([], "<View/>", "label_config"),
        ([], "<View", "label_config"),
        ([], ENTITY, "label_config"),
    ],
)
def test_label_studio_faults_are_named(client, tasks, config, part):
    assert list(predict(client, tasks, config).json["errors"]) == [part]


def starts(response):
    return [[r["value"]["start"] for r in task["result"]] for task in response.json["results"]]


def test_a_bad_task_costs_only_itself(client, caplog):
    bad = [None, 3.5, ["решил"], "решил " * MAX_TEXT_CHARACTERS]
    tasks = [None, {}, {"data": None}, {"data": {"other": TEXT}}]
    tasks += [{"data": {"body": body}} for body in (*bad, TEXT)]
    assert starts(predict(client, tasks)) == [[]] * 8 + [[5, 11]]
    assert "8 of 9 Label Studio tasks" in caplog.text


def test_label_studio_may_send_any_number_of_tasks(client):
    tasks = [{"data": {"body": ""}}] * 12_000 + [{"data": {"body": TEXT}}]
    assert starts(predict(client, tasks)) == [[]] * 12_000 + [[5, 11]]


def test_a_batch_too_long_to_wait_for_gets_one_result(client, monkeypatch):
    monkeypatch.setattr(label_studio, "MAX_BATCH_CHARACTERS", 2 * len(TEXT))
    assert starts(predict(client, [{"data": {"body": TEXT}}] * 3)) == [[5, 11]]


@pytest.mark.parametrize(
    "filler", ["," * MAX_JSON_VALUES, " " * MAX_BODY_BYTES], ids=["values", "bytes"]
)
def test_so_does_a_batch_too_large_to_read(client, filler):
    assert starts(predict(client, [{"data": {"body": TEXT, "notes": filler}}, {}])) == [[]]


@pytest.mark.parametrize(
    ("value", "data", "expected"),
    [
        ("$texts[1]", {"texts": ["Кот.", "Он решил"]}, [3]),
        ("$texts[2]", {"texts": ["Кот.", "Он решил"]}, []),
        ("$page.lines[0].text", {"page": {"lines": [{"text": "Он решил"}]}}, [3]),
        ("$my text", {"my text": "Он решил"}, [3]),
        ("$text", {"$undefined$": "Он решил"}, [3]),
        ("Text: $text", {"text": "Он решил"}, [9]),
        ("Читать $n: $a / $b", {"n": 120, "a": "Он решил", "b": "решил"}, [15, 23]),
    ],
)
def test_offsets_count_the_text_that_label_studio_shows(client, value, data, expected):
    assert starts(predict(client, [{"data": data}], CONFIG.replace("$body", value))) == [expected]


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (CONFIG, ""),
        ("<View></View>", ""),
        (CONFIG.replace('"$body"', '"$body" valueType="url"'), 'valueType="url"'),
        (CONFIG.replace("<Text", "<HyperText"), "<HyperText>"),
        (CONFIG.replace("Labels", "Choices"), "<Labels>"),
    ],
)
@pytest.mark.parametrize("part", ["schema", "label_config"])
def test_setup_refuses_a_config_that_could_get_no_predictions(client, caplog, part, config, cause):
    response = client.post("/v1/ru/tools/label-studio/aspect/setup", json={part: config})
    assert response.status_code == (422 if cause else 200)
    assert cause in response.json.get("detail", "") and cause in caplog.text


@pytest.fixture
def inception():
    types = cassis.TypeSystem()
    token, layer = types.create_type(f"{SEGMENTS}.Token"), types.create_type(LAYER)
    for name, kind in (("aspect", "String"), ("aspect_score", "Double"), (PREDICTED, "Boolean")):
        types.create_feature(layer, name, f"uima.cas.{kind}")
    cas = cassis.Cas(types, sofa_string=TEXT)
    cas.add_all([token(begin=a, end=b) for a, b in ((0, 1), (2, 4), (5, 10), (11, 20))])
    cas.add(layer(begin=2, end=4, aspect="by hand"))
    return types, {
        "typeSystem": types.to_xml(),
        "document": {"xmi": cas.to_xmi(), "documentId": 7, "userId": "anna"},
        "metadata": {
            "layer": LAYER,
            "feature": "aspect",
            "anchoringMode": "tokens",
            "projectId": 1,
        },
        "tagsets": [
            {
                "tags": [{"tag": "Perf"}, {"tag": "Imp"}],
                "targets": [{"type": LAYER, "feature": "aspect"}],
            }
        ],
    }


def suggestions(client, types, body):
    xmi = client.post("/v1/ru/tools/inception/aspect/predict", json=body).json["document"]
    found = cassis.load_cas_from_xmi(xmi, typesystem=types).select(LAYER)
    return [(a.get_covered_text(), a.aspect, a.get(PREDICTED)) for a in found]


def test_inception_gets_its_document_back_with_suggestions_on_its_tokens(client, inception):
    assert suggestions(client, *inception) == [
        ("Он", "by hand", None),
        ("решил", "Perf", True),
        ("читать-то", "Imp", True),
    ]


@pytest.mark.parametrize("shared", [False, True])
def test_inception_gets_a_multi_valued_feature_as_an_array(client, inception, shared):
    types, body = inception
    types.create_feature(
        types.get_type(LAYER), "tags", "uima.cas.StringArray", multipleReferencesAllowed=shared
    )
    body |= {"typeSystem": types.to_xml(), "metadata": {"layer": LAYER, "feature": "tags"}}
    xmi = client.post("/v1/ru/tools/inception/aspect/predict", json=body).json["document"]
    types = cassis.load_typesystem(body["typeSystem"])
    _, *found = cassis.load_cas_from_xmi(xmi, typesystem=types).select(LAYER)
    assert [a.tags.elements for a in found] == [["perfective"], ["imperfective"]]


@pytest.mark.parametrize("view", ["", "<cas:View sofa='1'/>", "<cas:View members = '' sofa='1' />"])
def test_suggestions_are_members_of_a_view_however_it_was_written(client, view):
    xmi = EXAMPLE_REQUEST["document"]["xmi"].replace('<cas:View sofa="1" members=""/>', view)
    types = cassis.load_typesystem(EXAMPLE_REQUEST["typeSystem"])
    body = EXAMPLE_REQUEST | {"document": {"xmi": xmi}}
    xmi = client.post("/v1/ru/tools/inception/aspect/predict", json=body).json["document"]
    found = cassis.load_cas_from_xmi(xmi, typesystem=types).select("webanno.custom.Aspect")
    assert [(a.get_covered_text(), a.value) for a in found] == [("читал", "imperfective")]


def test_inception_may_ask_for_a_range(client, inception):
    inception[1]["metadata"]["range"] = {"begin": 0, "end": 12}
    assert [text for text, *_ in suggestions(client, *inception)] == ["Он", "решил"]


@pytest.mark.parametrize(
    ("change", "part"),
    [
        ({"typeSystem": ENTITY}, "typeSystem"),
        ({"document": {"xmi": ENTITY}}, "document.xmi"),
        ({"document": {"xmi": "<a/>"}}, "document.xmi"),
        ({"metadata": {"layer": "x.Y", "feature": "aspect"}}, "metadata.layer"),
        ({"metadata": {"layer": LAYER, "feature": "begin"}}, "metadata.feature"),
    ],
)
def test_inception_faults_are_named(client, inception, change, part):
    response = client.post("/v1/ru/tools/inception/aspect/predict", json=inception[1] | change)
    assert list(response.json["errors"]) == [part]
