import subprocess
import sys
import tomllib

HEAVY = {"verbspace.building", "dask", "spacy", "torch", "wordfreq", "rattler", "lemminflect"}
SERVE = """
import pathlib, sys
from verbspace.api import app, settings
from verbspace.api.server import gunicorn
app.create_app(settings.Settings(pathlib.Path(sys.argv[1])))
print(*sys.modules)
"""


def test_serving_imports_nothing_of_the_build(home):
    loaded = subprocess.check_output([sys.executable, "-c", SERVE, home.root], text=True)
    assert HEAVY.isdisjoint(loaded.split())


def test_the_wheel_lists_every_package(root):
    listed = tomllib.loads((root / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = (path.parent for path in (root / "service").rglob("__init__.py"))
    assert {".".join(folder.relative_to(root / "service").parts) for folder in folders} <= {*listed}


def test_numpy_is_not_loaded_before_serve_can_limit_its_threads():
    program = "import sys, verbspace.cli.main; print(*sys.modules)"
    assert (
        "numpy" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()
    )
