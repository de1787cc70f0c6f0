"""Compiling the search kernels with Numba. Only code that searches imports this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from solver.messages.games import Say
from solver.progress import Progress

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so counting references to their arrays (_nrt) would only slow
# them. Without the GIL they use both cores, and Ctrl-C reaches the thread that waits.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compiles on first call. Numba caches beside the package, or else in the user's cache."""
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither folder may be written.
        return cast(Function, numba.njit(**_OPTIONS)(function))


def helper(function: Function) -> Function:
    """A function that only kernels call. It is cached as part of them."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


@contextmanager
def announcing_compilation(progress: Progress) -> Iterator[None]:
    class Listener(event.Listener):  # type: ignore[misc]
        said = False

        def on_start(self, _: object) -> None:
            if not self.said:
                self.said = True
                progress(Say.compiling(), None)

        def on_end(self, _: object) -> None:
            """Numba wants both ends of an event handled."""

    with event.install_listener("numba:compile", Listener()):
        yield


def inlined(function: Function) -> Function:
    """A helper with one caller, and compiled only as part of it."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))
