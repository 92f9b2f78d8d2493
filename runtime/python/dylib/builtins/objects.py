"""What every class inherits, None, and the functions that take any object."""

from dylib.intrinsics import (
    Any,
    Key,
    inline,
    is_heap_object,
    item_type,
    named,
    pure,
    reads,
    split,
    static_failure,
    writes,
)


@named("object")
class Object:
    @inline
    def __init__(self) -> None:
        pass

    @classmethod
    @inline
    def __init_subclass__(cls) -> None:
        pass

    def __repr__(self) -> str:
        module = type(self).__module__
        prefix = "" if module == "builtins" else module + "."
        return f"<{prefix}{type(self).__qualname__} object at {id(self):#x}>"

    @inline
    def __str__(self) -> str:
        return repr(self)

    @inline
    def __format__(self, format_spec: str, /) -> str:
        if format_spec != "":
            raise TypeError(f"unsupported format string passed to {type(self).__name__}.__format__")
        return str(self)

    @inline
    def __ne__(self, other: Any, /) -> Any:
        if not hasattr(self, "__eq__"):
            return NotImplemented
        is_equal = self.__eq__(other)
        if is_equal is NotImplemented:
            return NotImplemented
        return not is_equal

    @inline
    def __hash__(self) -> int:
        return id(self) >> 4


class NoneType:
    @inline
    def __bool__(self) -> bool:
        return False

    @inline
    def __repr__(self) -> str:
        return "None"

    @inline
    def __hash__(self) -> int:
        return hash(None)


@pure("dy::id($value)")
def _address(value: Any, /) -> int: ...


@inline
def id(value: Any, /) -> int:
    # The comparison tells inference that functions made by one `lambda` or `def` must be told apart.
    return _address(value) if value is value else 0  # noqa: PLR0124


@reads("dy::key_hash($value)", raises="any")
def hash(value: Key, /) -> int: ...


@inline
@split
def len(value: Any, /) -> int:
    if not hasattr(value, "__len__"):
        return static_failure(TypeError, f"object of type '{type(value).__name__}' has no len()")
    if is_heap_object(value) and not isinstance(value, (dict, list, set)):
        return _length(value)
    return value.__len__()


def _length(value: Any) -> int:
    length = value.__len__()
    if length < 0:
        raise ValueError("__len__() should return >= 0")
    return length


@writes("dy::enter_repr($identity)")
def enter_repr(identity: int) -> bool:
    """False if the container is already being shown. Otherwise `leave_repr` must follow."""


@writes("dy::leave_repr()")
def leave_repr() -> None: ...


@inline
def show_items(container: Any, opening: str, closing: str, placeholder: str) -> str:
    """The reprs of the items between brackets, or `placeholder` inside the container's own repr."""
    item = item_type(container)
    if item is int or item is float or item is str or item is bool:
        return _join_reprs(container, opening, closing)
    if not enter_repr(id(container)):
        return placeholder
    try:
        return _join_reprs(container, opening, closing)
    finally:
        leave_repr()


@inline
def _join_reprs(container: Any, opening: str, closing: str) -> str:
    text = opening
    separator = ""
    for item in container:
        text += separator
        text += repr(item)
        separator = ", "
    return text + closing
