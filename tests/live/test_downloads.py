"""A conda channel of our own, which stalls and fails."""

import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from verbspace.building import sources
from verbspace.building.settings import Package
from verbspace.checksums import checksum
from verbspace.errors import VerbspaceError

ARCHIVE = "pets-1-0.tar.bz2"


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Yields its package, and a list of the faults that the next downloads will meet."""
    (folder := tmp_path / "channel/noarch").mkdir(parents=True)
    with tarfile.open(folder / ARCHIVE, "w:bz2") as archive:
        archive.add(__file__, "content")
    package = Package("pets", "1", checksum(folder / ARCHIVE))
    record = {"name": "pets", "version": "1", "build": "0", "build_number": 0, "depends": []}
    record |= {"subdir": "noarch", "sha256": package.sha256}
    (folder / "repodata.json").write_text(json.dumps({"packages": {ARCHIVE: record}}))
    faults, over = [], threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            if not (self.path.endswith(ARCHIVE) and faults):
                return super().copyfile(source, output)
            output.write(source.read(10))
            return over.wait() if faults.pop(0) == "stall" else None

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        monkeypatch.setenv("VERBSPACE_MIRROR", f"http://127.0.0.1:{server.server_port}/channel")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr(sources, "PAUSES", (0, 0))
        yield package, faults
        over.set()
        server.shutdown()


def test_a_download_from_a_mirror_outlives_a_stall(mirror, tmp_path, monkeypatch):
    package, faults = mirror
    faults.append("stall")
    monkeypatch.setattr(sources, "SILENCE_SECONDS", 1)
    assert (sources.fetch(package, tmp_path / "cache") / "content").exists()
    assert not faults


def test_a_download_gives_up_after_three_tries(mirror, tmp_path):
    package, faults = mirror
    faults += ["cut"] * 4
    with pytest.raises(VerbspaceError, match=r"Could not download pets.*VERBSPACE_MIRROR"):
        sources.fetch(package, tmp_path / "cache")
    assert faults == ["cut"]
