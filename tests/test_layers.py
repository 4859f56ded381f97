import subprocess
import sys

HEAVY = ("verbspace.build", "verbspace.evaluate", "dask", "spacy", "torch", "wordfreq", "rattler")


def test_serving_imports_nothing_of_the_build(home):
    program = (
        "import sys, pathlib; from verbspace.api import app, server, settings;"
        " app.create_app(settings.Settings(pathlib.Path(sys.argv[1]))); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", program, home.root], capture_output=True, text=True, check=True
    )
    assert set(loaded.stdout.split()).isdisjoint(HEAVY)
