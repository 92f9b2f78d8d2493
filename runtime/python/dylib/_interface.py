"""What crosses between C++ callers and translated code."""

from dylib.intrinsics import Any, call_back, inline, native

__header__ = "dy/function.hpp"


@native("dy::function", name="function", static=True)
class Callback[Result, Parameters]:
    """The C++ function that a caller passes for a `Callable` parameter."""

    @inline
    def __call__(self, *arguments: Any) -> Any:
        return call_back(self, arguments)


def items_of(iterable: Any) -> Any:
    for item in iterable:  # noqa: UP028
        yield item
