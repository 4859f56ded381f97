#!/usr/bin/env python
"""Connects a real Label Studio to verbspace on loopback, and takes it through a whole round."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import venv
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import typer

from benchmarks.harness import VERBSPACE, Server, free_port, started
from verbspace.store.home import Home, default_home

VERSION = "1.23.2"
CONFIG = """<View>
  <Labels name="aspect" toName="text"><Label value="Perf"/><Label value="Imp"/></Labels>
  <Text name="text" value="$text"/>
</View>"""
ROLES_CONFIG = """<View>
  <Labels name="words" toName="text"><Label value="Verb"/><Label value="Participant"/></Labels>
  <Relations><Relation value="Agent"/><Relation value="Patient"/></Relations>
  <Text name="text" value="$text"/>
</View>"""
TOOLS = "http://127.0.0.1:{}/v1/{}/tools/label-studio"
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

Task = dict[str, Any]


class Studio:
    def __init__(self, port: int, token: str) -> None:
        self.base, self.token = f"http://127.0.0.1:{port}", token

    def call(self, path: str, body: Any = None) -> Any:
        return json.loads(self.read(path, body) or "null")

    def read(self, path: str, body: Any = None) -> bytes:
        headers = {"Authorization": f"Token {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(
            urllib.request.Request(self.base + path, data, headers)
        ) as reply:
            return bytes(reply.read())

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

    def project(self, config: str, backend: str, key: str) -> int:
        project: int = self.call("/api/projects", {"title": "Verbs", "label_config": config})["id"]
        credentials = {
            "auth_method": "BASIC_AUTH",
            "basic_auth_user": "studio",
            "basic_auth_pass": key,
        }
        self.call(
            "/api/ml", {"project": project, "title": "verbspace", "url": backend, **credentials}
        )
        return project

    def act(self, project: int, action: str, tasks: list[int]) -> None:
        selected = {"selectedItems": {"all": False, "included": tasks}}
        self.call(f"/api/dm/actions?id={action}&project={project}", selected)

    def suggested(self, project: int, texts: Iterable[str]) -> dict[str, Task]:
        """Imports the texts, and gives each one's task with its prediction."""
        path = f"/api/projects/{project}/import?return_task_ids=true"
        ids = self.call(path, [{"text": text} for text in texts])["task_ids"]
        self.act(project, "retrieve_tasks_predictions", ids)
        tasks = (self.call(f"/api/tasks/{number}") for number in ids)
        return {task["data"]["text"]: task for task in tasks}


def results(task: Task) -> list[Any]:
    (prediction,) = task["predictions"]
    return list(prediction["result"])


def labelled(task: Task) -> list[tuple[str, str]]:
    text, values = task["data"]["text"], (region["value"] for region in results(task))
    return [(text[value["start"] : value["end"]], value["labels"][0]) for value in values]


def check(step: str, found: Any, expected: Any) -> None:
    print(f"{step}: {found}", flush=True)
    if found != expected:
        sys.exit(f"Expected {expected}.")


def try_corrections(studio: Studio, server: Server, key: str, home: Path) -> None:
    """Suggestions out, one of them corrected, the export learnt, and then undone."""
    project = studio.project(CONFIG, f"{TOOLS.format(server.port, 'ru')}/aspect", key)
    tasks = studio.suggested(project, EXPECTED)
    check("Suggested", list(map(labelled, tasks.values())), list(EXPECTED.values()))

    reviewed, unreviewed, *_ = tasks.values()
    regions = results(reviewed)
    regions[1]["value"]["labels"] = ["Perf"]  # wrong, so that only a correction can explain it
    parent = reviewed["predictions"][0]["id"]
    annotation = {"result": regions, "lead_time": 5, "parent_prediction": parent}
    studio.call(f"/api/tasks/{reviewed['id']}/annotations", annotation)
    studio.act(project, "predictions_to_annotations", [unreviewed["id"]])
    export = home / "export.json"
    export.write_bytes(studio.read(f"/api/projects/{project}/export?exportType=JSON"))

    def run(*arguments: str) -> str:
        printed = subprocess.check_output([*VERBSPACE, "--home", home, *arguments], text=True)
        print(printed, end="")
        wanted = (home / "models/ru/current").read_text()
        while server.ask(("/ready", b""))["releases"]["ru"] != wanted:
            time.sleep(0.5)
        return printed

    def in_another_form() -> list[tuple[str, str]]:
        return labelled(studio.suggested(project, ["Она читает."])["Она читает."])

    check(
        "Learnt only the reviewed",
        "New: 2 spans" in run("learn", "ru", "aspect", str(export)),
        True,
    )
    check("After learn", in_another_form(), [("читает", "Perf")])
    run("models", "rollback", "ru")
    check("After rollback", in_another_form(), [("читает", "Imp")])


def try_relations(studio: Studio, server: Server, key: str) -> None:
    project = studio.project(ROLES_CONFIG, f"{TOOLS.format(server.port, 'en')}/roles", key)
    (task,) = studio.suggested(project, ["The officer arrested a thief."]).values()
    texts = {found["id"]: found["value"]["text"] for found in results(task) if "value" in found}
    links = (found for found in results(task) if found["type"] == "relation")
    check(
        "Relations",
        [(texts[link["from_id"]], *link["labels"], texts[link["to_id"]]) for link in links],
        [("arrested", "Agent", "The officer"), ("arrested", "Patient", "a thief")],
    )


def copy_models(home: Path) -> None:
    """The round publishes releases, which must not reach the user's own models."""
    own = Home(default_home())
    for name in ("en", "ru"):
        release, folder = own.current(name), Home(home).folder(name)
        shutil.copytree(own.folder(name) / release, folder / release)
        (folder / "current").write_text(release)


def main(environment: Path = Path(".venv-label-studio")) -> None:
    """Needs `en` and `ru`. Label Studio is installed into ENVIRONMENT if it is not there."""
    program = environment.absolute() / "bin/label-studio"
    if not program.exists():
        venv.create(environment, with_pip=True)
        subprocess.run(
            [environment / "bin/pip", "install", "-q", f"label-studio=={VERSION}"], check=True
        )
    key, port = secrets.token_hex(8), free_port()
    studio = Studio(port, secrets.token_hex(20))
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        copy_models(home := Path(data, "verbspace"))
        serve = [*VERBSPACE, "--home", str(home), "serve", "--workers", "1"]
        server = stack.enter_context(started(serve, VERBSPACE_API_KEYS=key))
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
                try_corrections(studio, server, key, home)
                try_relations(studio, server, key)
            except urllib.error.HTTPError as error:
                sys.exit(f"Label Studio refused {error.url}: {error.read().decode()[:500]}")
            finally:
                process.terminate()


if __name__ == "__main__":
    typer.run(main)
