#!/usr/bin/env python
"""Connects a real Label Studio to verbspace on loopback, and reads its predictions back."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import venv
from pathlib import Path
from typing import Any

import typer

from benchmarks.harness import VERBSPACE, free_port, started

VERSION = "1.23.2"
CONFIG = """<View>
  <Labels name="aspect" toName="text"><Label value="Perf"/><Label value="Imp"/></Labels>
  <Text name="text" value="$text"/>
</View>"""
EXPECTED = {
    "😀 Он решил читать.": [("решил", "Perf"), ("читать", "Imp")],
    "Мы стали печь хлеб.": [("стали", "Perf"), ("печь", "Imp")],
    "Нож из стали.": [],
    "Он решил читать. " * 20_000: [],  # too long, which must not cost the others theirs
}
SETTINGS = {
    # By default it refuses a backend, and its webhook, on the same machine.
    "ML_BLOCK_LOCAL_IP": "false",
    "SSRF_PROTECTION_ENABLED": "false",
    "COLLECT_ANALYTICS": "false",
    "LATEST_VERSION_CHECK": "false",
    "SENTRY_DSN": "",
    "FRONTEND_SENTRY_DSN": "",
    "FEATURE_FLAGS_OFFLINE": "true",
}


class Studio:
    def __init__(self, port: int, token: str) -> None:
        self.base, self.token = f"http://127.0.0.1:{port}", token

    def call(self, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Token {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(
            urllib.request.Request(self.base + path, data, headers)
        ) as reply:
            return json.loads(reply.read() or "null")

    def wait(self, process: subprocess.Popen[bytes]) -> None:
        for _ in range(600):
            try:
                self.call("/health")
                return
            except OSError:
                if process.poll() is not None:
                    break
                time.sleep(0.5)
        sys.exit("Label Studio did not start.")

    def predictions(self, backend: str, key: str) -> dict[str, list[tuple[str, str]]]:
        project = self.call("/api/projects", {"title": "Aspect", "label_config": CONFIG})["id"]
        credentials = {
            "auth_method": "BASIC_AUTH",
            "basic_auth_user": "studio",
            "basic_auth_pass": key,
        }
        self.call(
            "/api/ml", {"project": project, "title": "verbspace", "url": backend, **credentials}
        )
        self.call(f"/api/projects/{project}/import", [{"text": text} for text in EXPECTED])
        everything = {"selectedItems": {"all": True, "excluded": []}}
        self.call(f"/api/dm/actions?id=retrieve_tasks_predictions&project={project}", everything)
        found = {}
        for task in self.call(f"/api/tasks?project={project}&fields=all")["tasks"]:
            text, (prediction,) = task["data"]["text"], task["predictions"]
            values = [region["value"] for region in prediction["result"]]
            found[text] = [(text[v["start"] : v["end"]], v["labels"][0]) for v in values]
        return found


def main(environment: Path = Path(".venv-label-studio")) -> None:
    """Needs the `ru` model. Label Studio is installed into ENVIRONMENT if it is not there."""
    program = environment.absolute() / "bin/label-studio"
    if not program.exists():
        venv.create(environment, with_pip=True)
        subprocess.run(
            [environment / "bin/pip", "install", "-q", f"label-studio=={VERSION}"], check=True
        )
    key, port = secrets.token_hex(8), free_port()
    studio = Studio(port, secrets.token_hex(20))
    with (
        tempfile.TemporaryDirectory() as data,
        started([*VERBSPACE, "serve"], VERBSPACE_API_KEYS=key) as server,
    ):
        line = [
            str(program),
            "start",
            "--no-browser",
            "--internal-host",
            "127.0.0.1",
            "--port",
            str(port),
        ]
        line += ["--username", "demo@example.com", "--password", secrets.token_hex(8)]
        line += ["--user-token", studio.token, "--enable-legacy-api-token"]
        settings = os.environ | SETTINGS | {"LABEL_STUDIO_BASE_DATA_DIR": data}
        with subprocess.Popen(
            line, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                studio.wait(process)
                found = studio.predictions(
                    f"http://127.0.0.1:{server.port}/v1/ru/tools/label-studio/aspect", key
                )
            except urllib.error.HTTPError as error:
                sys.exit(f"Label Studio refused {error.url}: {error.read().decode()[:500]}")
            finally:
                process.terminate()
    for text, spans in found.items():
        print(text[:40], spans)
    sys.exit(0 if found == EXPECTED else "The predictions are not those expected.")


if __name__ == "__main__":
    typer.run(main)
