"""Fetches conda-forge packages by name and checksum, once."""

import asyncio
import os
import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from rattler import Client, Gateway, RepoDataRecord, package_streaming

from verbspace.building.progress import say, step
from verbspace.building.settings import Package
from verbspace.checksums import checksum
from verbspace.errors import VerbspaceError

T = TypeVar("T")
MEGABYTE = 2**20
SILENCE_SECONDS, INDEX_SECONDS = 30.0, 120.0
PAUSES = (2.0, 10.0)
"""In seconds, before each further try."""


def fetch(package: Package, cache: Path) -> Path:
    """The folder that the package unpacks to. It exists only once it is whole."""
    folder = cache / "packages" / package.key
    if folder.exists():
        return folder
    work = folder.with_name(f"{folder.name}.partial")
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not folder.exists():
            work.mkdir(parents=True, exist_ok=True)
            _unpack(_download(package, work), work / "unpacked").rename(folder)
            shutil.rmtree(work)
    return folder


def _download(package: Package, work: Path) -> Path:
    for archive in (*work.glob("*.conda"), *work.glob("*.tar.bz2")):
        if checksum(archive) == package.sha256:
            return archive
    try:
        archive = asyncio.run(_save(package, work))
    except VerbspaceError:
        raise
    except Exception as error:  # rattler has no base class for its errors
        raise VerbspaceError(
            f"Could not download {package.name} {package.version}: {error}."
            " Check the network and the free disk space, or name a mirror of conda-forge in"
            " VERBSPACE_MIRROR. Then run the command again."
        ) from error
    if checksum(archive) != package.sha256:
        archive.unlink()
        raise VerbspaceError(
            f"The download of {package.name} does not match its checksum. Run the command again."
        )
    return archive


async def _save(package: Package, work: Path) -> Path:
    for pause in PAUSES:
        try:
            return await _save_once(package, work)
        except VerbspaceError:
            raise
        except Exception as error:
            say(f"  Could not download {package.name}: {error}. Trying again.")
            await asyncio.sleep(pause)
    return await _save_once(package, work)


async def _while_moving(work: Awaitable[T], seconds: float, progress: Callable[[], int]) -> T:
    """Not a limit on the whole, which a slow but steady link would never meet."""
    task, seen = asyncio.ensure_future(work), progress()
    while not (await asyncio.wait([task], timeout=seconds))[0]:
        if seen == (seen := progress()):
            task.cancel()
            raise TimeoutError(f"no answer in {seconds:.0f} s")
    return task.result()


async def _save_once(package: Package, work: Path) -> Path:
    record = await _while_moving(_find(package, work), INDEX_SECONDS, lambda: 0)
    archive = work / record.file_name
    title = f"download {package.name} (MB)"
    with archive.open("wb") as file, step(title, (record.size or 0) // MEGABYTE) as advance:

        class Counted:
            @staticmethod
            def write(chunk: bytes) -> int:
                advance(len(chunk) / MEGABYTE)
                return file.write(chunk)

        download = package_streaming.download_to_writer(Client(), record.url, Counted)
        await _while_moving(download, SILENCE_SECONDS, file.tell)
    return archive


async def _find(package: Package, work: Path) -> RepoDataRecord:
    wanted = f"{package.name} =={package.version}"
    mirror = os.environ.get("VERBSPACE_MIRROR") if package.channel == Package.channel else None
    channel, gateway = mirror or package.channel, Gateway(cache_dir=work / "index")
    found = await gateway.query([channel], ["noarch"], [wanted], recursive=False)
    for record in (record for records in found for record in records):
        if record.sha256 and record.sha256.hex() == package.sha256:
            return record
    raise VerbspaceError(f"{channel} has no {wanted} with the recipe's checksum.")


def _unpack(archive: Path, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    with step(f"unpack {archive.name}"):
        try:
            if archive.suffix == ".conda":
                package_streaming.extract(archive, folder)
            else:
                with archive.open("rb") as file:  # it takes a file, whatever its signature says
                    package_streaming.extract_tar_bz2(file, str(folder))  # type: ignore[arg-type]
        except Exception as error:
            raise VerbspaceError(
                f"Could not unpack {archive}: {error}."
                " Free some disk space and run the command again."
            ) from error
    return folder
