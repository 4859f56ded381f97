import subprocess
import sys
from pathlib import Path

import pytest

from processes import serving

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,"
CHECKS += "response_schema_conformance"
CONFIG = """
[parameters]
"path.model" = "{model}"
"path.layer" = "{layer}"
"path.name" = "{name}"
"""


@pytest.mark.parametrize(
    ("model", "layer", "name", "paths"),
    [
        ("en", "roles", "aspect", "."),
        ("ru", "aspect", "perfective", "relations|annotate"),
        ("ja", "transitivity", "transitivity", "classify/|annotate|vector"),
    ],
)
def test_no_request_gets_a_5xx_or_a_reply_outside_the_schema(
    home, root, tmp_path, model, layer, name, paths
):
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(model=model, layer=layer, name=name))
    with serving(home.root, tmp_path, workers=1) as server:
        line = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            root / "openapi.yaml",
            "--url",
            server.url,
        ]
        line += [
            "--checks",
            CHECKS,
            "--seed",
            "1",
            "--max-examples",
            "20",
            "--phases",
            "examples,fuzzing",
        ]
        line += ["--include-path-regex", paths, "--suppress-health-check", "all"]
        result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:]
