"""What the library's iterators are built from."""

from dylib.intrinsics import Any, inline, is_fixed_tuple, split, static_map


class Missing:
    """The class itself is the default of an argument that may be left out, so `is Missing` is a static test."""


class Iterator:
    """The rest of the iterator protocol, for a class that has `__advance__`.

    That method sets `_current` and returns True, or returns False at the end.
    """

    _current: Any

    def __advance__(self) -> bool:
        raise NotImplementedError

    @inline
    def __current__(self) -> Any:
        return self._current

    @inline
    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if not self.__advance__():
            raise StopIteration
        return self.__current__()


class _NextAdapter(Iterator):
    def __init__(self, source: Any) -> None:
        self._source = source

    def __advance__(self) -> bool:
        try:
            self._current = self._source.__next__()
        except StopIteration:
            return False
        return True


@inline
@split
def iterator(iterable: Any) -> Any:
    """Like `iter`, but the result always has `__advance__`, and looping over it does not call `__iter__` again."""
    source = iter(iterable)
    if hasattr(source, "__advance__"):
        return source
    return _NextAdapter(source)


@inline
@split
def started(iterable: Any) -> Any:
    """Something to loop over later, with `__iter__` called now if that could be noticed."""
    if type(iterable) is list or type(iterable) is tuple or type(iterable) is str or type(iterable) is range:
        return iterable
    return iterator(iterable)


@inline
def map_tuple(function: Any, items: tuple[Any, ...]) -> tuple[Any, ...]:
    """The tuple of `function(item)`, whose length is known if that of `items` is."""
    if is_fixed_tuple(items):
        return static_map(function, items)
    return tuple([function(item) for item in items])
