"""The timeit module, for functions. A statement given as text would need an interpreter."""

from dylib.intrinsics import Any, static_error
from dylib.time import perf_counter

default_timer = perf_counter


def timeit(
    stmt: Any, setup: Any = None, timer: Any = perf_counter, number: int = 1000000, globals: Any = None
) -> float:
    if isinstance(stmt, str) or isinstance(setup, str):
        static_error("timeit cannot run code given as text", help="pass a function, such as lambda: f(x)")
    if setup is not None:
        setup()
    start = timer()
    for _ in range(number):
        stmt()
    return timer() - start


def repeat(
    stmt: Any, setup: Any = None, timer: Any = perf_counter, repeat: int = 5, number: int = 1000000, globals: Any = None
) -> list[float]:
    return [timeit(stmt, setup, timer, number) for _ in range(repeat)]
