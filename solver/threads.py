"""Running work on several cores, while the main thread stays free for Ctrl-C."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

#: Each thread has arrays of its own, so more than this cost more memory than they save time.
_MOST_THREADS = 8
WAKE_SECONDS = 0.1


def thread_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_THREADS)


def result_of(future: Future[Result]) -> Result:
    """On Windows, Ctrl-C cannot interrupt a wait that has no timeout."""
    while not wait([future], WAKE_SECONDS).done:
        pass
    return future.result()


def in_threads(
    work: Callable[[Item], Result], items: Sequence[Item], stop: Callable[[], None] = lambda: None
) -> Iterator[Result]:
    """Each item's result, in order. If the caller stops early, `stop` must end the running work."""
    with ThreadPoolExecutor(thread_count()) as pool:
        futures = [pool.submit(work, item) for item in items]
        try:
            for future in futures:
                yield result_of(future)
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop()
            raise
