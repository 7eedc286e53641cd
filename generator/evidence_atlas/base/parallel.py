"""Work spread over the machine's cores, with results in order and bounded memory."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Workers are forked so that they inherit loaded content, which only Linux does safely.
CORES = min(len(os.sched_getaffinity(0)), 8) if sys.platform == "linux" else 1

_work: Callable[[Any], Any]


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def parallel_map(
    work: Callable[[Item], Result], items: Iterable[Item], batch: int = 100, workers: int = CORES
) -> Iterator[Result]:
    """Like `map`. Items and results are pickled; `work` is not, so it may be a closure."""
    batches = batched(items, batch)
    first = list(islice(batches, 2))
    if workers == 1 or len(first) < 2:
        yield from map(work, chain.from_iterable(chain(first, batches)))
        return

    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (work,)) as pool:
        running: deque[Future[list[Result]]] = deque()
        for some in chain(first, batches):
            running.append(pool.submit(_work_on, some))
            if len(running) > 3 * workers:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # An orphan would wait for work for ever, holding the atlas's lock.
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work_on(items: list[Any]) -> list[Any]:
    return [_work(item) for item in items]
