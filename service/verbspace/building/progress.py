"""Progress bars and remarks, on standard error."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

T = TypeVar("T")
console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def say(message: str) -> None:
    console.print(message)


@contextmanager
def step(title: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Yields a function that advances the bar. Leaves one line with the time taken."""
    started = time.monotonic()
    columns = TextColumn(f"  {title}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(
        *columns,
        TimeElapsedColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda amount: bar.advance(task, amount)
    say(f"  {title}: {time.monotonic() - started:.1f} s")


def tracked(title: str, items: Iterable[T], total: int | None = None) -> Iterator[T]:
    with step(title, total) as advance:
        for item in items:
            yield item
            advance(1)
