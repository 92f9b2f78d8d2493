"""The clocks of the time module."""

from dylib.intrinsics import Real, inline, writes

__header__ = "dy/clock.hpp"

_NANOSECONDS_PER_SECOND = 1e9

# Reading a clock counts as a write, so that it keeps its place among the statements that it times.


@writes("dy::clock::wall()")
def time_ns() -> int: ...


@inline
def time() -> float:
    return time_ns() / _NANOSECONDS_PER_SECOND


@writes("dy::clock::monotonic()")
def monotonic_ns() -> int: ...


@inline
def monotonic() -> float:
    return monotonic_ns() / _NANOSECONDS_PER_SECOND


@writes("dy::clock::process()")
def process_time_ns() -> int: ...


@inline
def process_time() -> float:
    return process_time_ns() / _NANOSECONDS_PER_SECOND


@writes("dy::clock::thread()")
def thread_time_ns() -> int: ...


@inline
def thread_time() -> float:
    return thread_time_ns() / _NANOSECONDS_PER_SECOND


perf_counter = monotonic
perf_counter_ns = monotonic_ns


@writes("dy::clock::sleep($seconds)", raises="any")
def sleep(seconds: Real, /) -> None: ...
