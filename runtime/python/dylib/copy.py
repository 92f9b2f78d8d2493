"""Shallow and deep copies. A copy has the type of its original, so it can go wherever that can."""

from dylib._machinery import method
from dylib.builtins.files import BinaryFile, TextFile
from dylib.builtins.generators import Generator
from dylib.builtins.stops import unsupported
from dylib.collections import deque
from dylib.intrinsics import (
    Any,
    allocate_like,
    bind,
    inline,
    is_fixed_tuple,
    is_heap_object,
    native,
    owner_of,
    pure,
    reads,
    split,
    static_error,
    static_failure,
    static_fields,
    unrolled,
    writes,
)

__header__ = "dy/copy_memo.hpp"


# The field in which an instance of a subclass of list, dict and so on keeps its items.
_NATIVE_PART = "base__"


@native("dy::copy_memo", name="dict")
class _Memo:
    """The copies made so far, by the id of their originals. Unlike a dict it does not merge their types."""

    @pure("dy::copy_memo()")
    def __new__(cls) -> "_Memo": ...

    @reads("$self.contains($identity)")
    def __contains__(self, identity: int, /) -> bool: ...

    @writes("$self.set($identity, $duplicate)")
    def __setitem__(self, identity: int, duplicate: Any, /) -> None: ...

    @writes("$self.keep_alive($original)")
    def keep_alive(self, original: Any) -> None: ...

    @reads("$self.copy_of($original)", raises="any")
    def copy_of[T](self, original: T) -> T: ...


@inline
def _copy_items(source: Any, target: Any, duplicate: Any) -> None:
    """Fills an empty container with `duplicate(item)` for each item of another."""
    if isinstance(source, dict):
        for key, value in source.items():
            target[duplicate(key)] = duplicate(value)
    elif isinstance(source, set):
        target.update(duplicate(item) for item in source)
    else:
        target.extend(duplicate(item) for item in source)


@inline
def _copy_fields(source: Any, target: Any, duplicate: Any) -> None:
    for name in unrolled(static_fields(source)):
        if name == _NATIVE_PART and duplicate is _itself:
            object.__setattr__(target, name, copy(getattr(source, name)))
        elif hasattr(source, name):
            object.__setattr__(target, name, duplicate(getattr(source, name)))


@inline
def _is_plain_container(value: Any) -> bool:
    return type(value) is list or type(value) is dict or type(value) is set or type(value) is deque


@inline
def _itself(value: Any) -> Any:
    return value


@inline
def _require_copyable(value: Any) -> None:
    """For a value that has no method of its own for the copy."""
    if isinstance(value, BaseException):
        static_error("copying an exception is not supported", "make a new one from its arguments")
    if isinstance(value, (Generator, BinaryFile, TextFile)):
        static_failure(TypeError, f"cannot pickle '{type(value).__name__}' object")
    for name in unrolled(("__new__", "__getstate__", "__setstate__", "__reduce__", "__reduce_ex__")):
        if (
            is_heap_object(value)
            and hasattr(value, name)
            and owner_of(value, name).__module__ not in ("builtins", "collections")
        ):
            static_error(f"copying an object that has '{name}' is not supported", "define __copy__ and __deepcopy__")


@split
def copy(x: Any) -> Any:
    if hasattr(x, "__copy__"):
        return x.__copy__()
    if _is_plain_container(x) or type(x) is bytearray:
        return x.copy()
    _require_copyable(x)
    if not is_heap_object(x):
        return x
    result = allocate_like(x)
    _copy_fields(x, result, _itself)
    return result


@inline
def deepcopy(x: Any, memo: Any = None) -> Any:
    if isinstance(memo, _Memo):
        return _deep_copy(x, memo)
    if memo:
        unsupported("deepcopy with a memo of your own that is not empty")
    return _deep_copy(x, _Memo())


@split
def _deep_copy(original: Any, memo: _Memo) -> Any:
    if type(original) is frozenset:
        return frozenset([_deep_copy(item, memo) for item in original])
    if isinstance(original, tuple):
        return _deep_copy_tuple(original, memo)
    if isinstance(original, method):
        return bind(original.__func__, _deep_copy(original.__self__, memo))
    if not hasattr(original, "__deepcopy__"):
        _require_copyable(original)
    is_mutable = _is_plain_container(original) or type(original) is bytearray or is_heap_object(original)
    if not is_mutable and not hasattr(original, "__deepcopy__"):
        return original
    if id(original) in memo:
        return memo.copy_of(original)
    memo.keep_alive(original)
    if hasattr(original, "__deepcopy__"):
        result = original.__deepcopy__(memo)
        memo[id(original)] = result
        return result
    result = allocate_like(original) if is_heap_object(original) else original.copy()
    memo[id(original)] = result
    if is_heap_object(original):
        _copy_fields(original, result, lambda part: _deep_copy(part, memo))
    elif type(original) is not bytearray:
        result.clear()
        _copy_items(original, result, lambda part: _deep_copy(part, memo))
    return result


def _deep_copy_tuple(original: Any, memo: _Memo) -> Any:
    if not is_fixed_tuple(original):
        return tuple([_deep_copy(item, memo) for item in original])
    items: Any = ()
    for item in unrolled(original):
        items += (_deep_copy(item, memo),)
    return items if type(original) is tuple else type(original)(*items)
