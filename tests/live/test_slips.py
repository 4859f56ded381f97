"""What operators do to the models' folder under a running server."""

import http.client
import shutil

import tiny
from processes import command, eventually, serving
from verbspace.semantics.model import Model

CAT = "/v1/pets/neighbours?word=cat&k=1"
OTHER_PETS = {"cat": (1, 0), "lynx": (1, 0.1), "car": (0, 1)}


def publish(home):
    return home.publish("pets", Model(tiny.space_of(OTHER_PETS, "xx")), {}).id


def release_of(server):
    """None if the request fails, or its worker dies."""
    try:
        return server.ask(CAT).headers["X-Verbspace-Release"]
    except (OSError, http.client.HTTPException):
        return None


def test_a_copy_over_the_served_files_is_outlived(bare_home, tmp_path):
    folder, first = bare_home.folder("pets"), bare_home.current("pets")
    backup = shutil.copytree(folder, tmp_path / "backup")
    with serving(bare_home.root, tmp_path, workers=1) as server:
        for path in [*(folder / first).glob("*.npy"), folder / "current"]:
            path.write_bytes(b"")  # as `cp` leaves them, if it is cut short
        assert server.ask("/ready").status == 503
        server.replace_workers(1)
        refused = server.ask(CAT)
        assert (refused.status, "Retry-After" in refused.headers) == (503, True)
        assert server.ask("/ready").status == 503

        shutil.copytree(backup, folder, dirs_exist_ok=True)
        eventually(lambda: release_of(server) == first)
        assert server.ask("/ready").json["releases"] == {"pets": first}

        assert command(bare_home.root, "models", "import", "pets", backup).returncode == 0
        second = bare_home.current("pets")
        eventually(lambda: release_of(server) == second != first)

        with (folder / second / "space.vectors.npy").open("r+b") as vectors:
            vectors.seek(-4, 2)
            vectors.write(b"junk")
        eventually(lambda: release_of(server) == first)
        assert server.ask("/ready").json["refused"] == {"pets": second}


def test_old_workers_new_workers_and_a_restart_agree_despite_strays(bare_home, tmp_path):
    folder = bare_home.folder("pets")
    with serving(bare_home.root, tmp_path, workers=1) as server:
        shutil.copytree(folder, folder.with_name("pets copy"))
        (folder.with_name("odd") / "current").mkdir(parents=True)
        newest_whole = publish(bare_home)
        eventually(lambda: release_of(server) == newest_whole)
        shutil.copytree(folder / newest_whole, folder / f"{newest_whole} copy")

        (folder / "29990101").mkdir()
        (folder / "current").write_text("29990101")
        eventually(lambda: server.ask("/ready").json["refused"].get("pets") == "29990101")
        assert "pets/29990101 is damaged" in server.log.read_text()
        assert release_of(server) == newest_whole
        server.replace_workers(1)
        assert release_of(server) == newest_whole
    with serving(bare_home.root, tmp_path, workers=1) as restarted:
        assert release_of(restarted) == newest_whole
