"""How a missing key is reported."""

from dylib.intrinsics import Any, inline, type_of

from .exception_arguments import are_arguments_read


@inline
def runtime_can_show(key: Any) -> bool:
    """Whether the C++ runtime can word this key's KeyError, so that a lookup needs no translated wrapper."""
    kind = type_of(key)
    is_point = kind is type_of((0, 0)) or kind is type_of((0, 0, 0))
    return kind is str or kind is int or (is_point and not are_arguments_read())
