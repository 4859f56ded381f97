"""The home folder, for the commands that need it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from verbspace.store.home import Home


def chosen_home() -> "Home":
    from verbspace.store.home import Home, default_home

    return Home(default_home())
