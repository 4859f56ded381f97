#!/usr/bin/env python
"""Calls verbspace as doccano does. Needs `pip install auto-labeling-pipeline`, and a server."""

import sys

from auto_labeling_pipeline.labels import SequenceLabels
from auto_labeling_pipeline.mappings import MappingTemplate
from auto_labeling_pipeline.models import CustomRESTRequestModel
from auto_labeling_pipeline.pipeline import pipeline
from auto_labeling_pipeline.postprocessing import PostProcessor

if __name__ == "__main__":
    base = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    request = CustomRESTRequestModel(
        url=f"{base}/v1/ru/tools/doccano/aspect",
        method="POST",
        params={},
        headers={},
        body={"text": "{{ text }}"},
    )
    template = MappingTemplate(SequenceLabels, "{{ input.spans | tojson }}")
    labels = pipeline(
        "😀 Он решил читать.", request, template, PostProcessor({"perfective": "Perf"})
    ).dict()
    print(labels)
    expected = [{"label": "Perf", "start_offset": 6, "end_offset": 11}]
    sys.exit(0 if labels == expected else "The labels are not those expected.")
