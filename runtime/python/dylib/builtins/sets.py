"""The set and frozenset types. Results are filled in CPython's order, since that decides the order of their members."""

from dylib._iteration import Missing
from dylib.intrinsics import Any, Key, Self, consumes, inline, inspects, native, overload, pure, reads, writes

from .iterators import CursorIterator
from .keys import runtime_can_show
from .objects import show_items


@native("dy::set_cursor")
class _Cursor[T]:
    @writes("$self.advance()", raises="any")
    def __has__(self, index: int) -> bool: ...

    @reads("$self.item()", raises="set changed")
    def __item__(self, index: int) -> T: ...

    @reads("$self.advanced()", raises="any")
    def advanced(self) -> Self: ...

    @pure("$self.finished()")
    def finished(self) -> bool: ...


def _is_within(members: Any, container: Any) -> bool:
    for item in members:
        if item not in container:
            return False
    return True


@consumes("iterable")
def common_members(container: Any, iterable: Any) -> Any:
    return {item for item in iterable if item in container}


class SetComparisons:
    """What sets share with the keys and items of a dict."""

    @overload
    def __eq__(self, other: "SetComparisons", /) -> bool:
        return len(self) == len(other) and _is_within(self, other)

    @overload
    def __le__(self, other: "SetComparisons", /) -> bool:
        return len(self) <= len(other) and _is_within(self, other)

    @overload
    def __lt__(self, other: "SetComparisons", /) -> bool:
        return len(self) < len(other) and _is_within(self, other)

    @overload
    def __ge__(self, other: "SetComparisons", /) -> bool:
        return len(self) >= len(other) and _is_within(other, self)

    @overload
    def __gt__(self, other: "SetComparisons", /) -> bool:
        return len(self) > len(other) and _is_within(other, self)

    def isdisjoint(self, other: Any, /) -> bool:
        if isinstance(other, SetComparisons) and len(other) > len(self):
            return not any(item in other for item in self)
        return not any(item in self for item in other)


class _AnySet[T](SetComparisons):
    @reads("$self.size()")
    def __len__(self) -> int: ...

    @overload
    @inline
    def __contains__(self, item: "Set", /) -> bool:
        return frozenset(item) in self

    @overload
    @reads("$self.contains($item)")
    def __contains__(self, item: Key, /) -> bool: ...

    @writes("$Result($self)")
    def __cursor__(self) -> _Cursor[T]: ...

    @inline
    def __iter__(self) -> Any:
        return CursorIterator(self.__cursor__())

    @inspects("self")
    def __repr__(self: Any) -> str:
        name = type(self).__name__
        if len(self) == 0:
            return name + "()"
        if type(self) is set:
            return show_items(self, "{", "}", "set(...)")
        return show_items(self, name + "({", "})", name + "(...)")

    @overload
    @inline
    def __or__(self, other: "_AnySet", /) -> Any:
        return _AnySet.union(self, other)

    @overload
    @inline
    def __and__(self, other: "_AnySet", /) -> Any:
        return _AnySet.intersection(self, other)

    @overload
    @inline
    def __sub__(self, other: "_AnySet", /) -> Any:
        return _AnySet.difference(self, other)

    @overload
    @inline
    def __xor__(self, other: "_AnySet", /) -> Any:
        return _AnySet.symmetric_difference(self, other)

    def union(self, *others: Any) -> Any:
        result = _set_of(self)
        result.update(*others)
        return _of_same_kind(self, result)

    @overload
    def intersection(self, other: Any, /) -> Any:
        return _of_same_kind(self, _intersection(self, other))

    @overload
    def intersection(self, *others: Any) -> Any:
        result = _set_of(self)
        result.intersection_update(*others)
        return _of_same_kind(self, result)

    def difference(self, *others: Any) -> Any:
        result = None
        for other in others:
            if result is None:
                result = _difference(self, other)
            else:
                result.difference_update(other)
        return _of_same_kind(self, _set_of(self) if result is None else result)

    def symmetric_difference(self, other: Any, /) -> Any:
        result = _set_of(other)
        result.symmetric_difference_update(self)
        return _of_same_kind(self, result)

    def issubset(self, other: Any, /) -> bool:
        return self <= (other if isinstance(other, _AnySet) else _set_of(other))

    def issuperset(self, other: Any, /) -> bool:
        return _is_within(other, self)


@native("dy::set", name="set")
class Set[T](_AnySet[T]):
    __hash__ = None

    @inline
    @consumes("iterable")
    def __new__(cls, iterable: Any = Missing, /) -> Any:
        if iterable is Missing:
            return _empty_set()
        return _set_of(iterable)

    def __init__(self, iterable: Any = (), /) -> None:
        Set.clear(self)
        _add_all(self, iterable)

    @writes("$self.add($item)")
    def add(self, item: Key[T], /) -> None: ...

    @inline
    def discard(self, item: Any, /) -> None:
        _discard(self, _as_key(item))

    @inline
    def remove(self, item: Any, /) -> None:
        if runtime_can_show(item):
            _remove(self, item)
        elif not _discard(self, _as_key(item)):
            raise KeyError(item)

    @writes("$self.pop()", raises="set pop")
    def pop(self) -> T: ...

    @writes("$self.clear()")
    def clear(self) -> None: ...

    @reads("$self.copy()")
    def copy(self) -> set[T]: ...

    @overload
    @inline
    @consumes("other")
    def update(self, other: Any, /) -> None:
        _add_all(self, other)

    @overload
    def update(self, *others: Any) -> None:
        for other in others:
            _add_all(self, other)

    def intersection_update(self, *others: Any) -> None:
        for other in others:
            _swap_contents(self, _intersection(self, other))

    def difference_update(self, *others: Any) -> None:
        for other in others:
            if other is self:
                Set.clear(self)
            for item in other:
                _discard(self, item)
            _compact(self)

    def symmetric_difference_update(self, other: Any, /) -> None:
        if other is self:
            Set.clear(self)
        for item in other if isinstance(other, _AnySet) else _set_of(other):
            if not _discard(self, item):
                Set.add(self, item)

    @overload
    @inline
    def __ior__(self, other: _AnySet, /) -> Any:
        _add_all(self, other)
        return self

    @overload
    @inline
    def __iand__(self, other: _AnySet, /) -> Any:
        Set.intersection_update(self, other)
        return self

    @overload
    @inline
    def __isub__(self, other: _AnySet, /) -> Any:
        Set.difference_update(self, other)
        return self

    @overload
    @inline
    def __ixor__(self, other: _AnySet, /) -> Any:
        Set.symmetric_difference_update(self, other)
        return self


@native("dy::frozenset", name="frozenset")
class FrozenSet[T](_AnySet[T]):
    @inline
    @consumes("iterable")
    def __new__(cls, iterable: Any = Missing, /) -> Any:
        if type(iterable) is frozenset:
            return iterable
        return _freeze(Set(iterable))

    @pure("$self.hash()")
    def __hash__(self) -> int: ...

    @inline
    def copy(self) -> Any:
        return self


@pure("$Result()")
def _empty_set[T]() -> set[T]: ...


@pure("dy::freeze($members)")
def _freeze[T](members: set[T]) -> frozenset[T]:
    """Takes over a set that nothing else refers to."""


@writes("$members.discard($item)")
def _discard[T](members: set[T], item: Key) -> bool: ...


@writes("$members.remove($item)", raises="any")
def _remove[T](members: set[T], item: Key) -> None: ...


@writes("$members.reserve_more($count)")
def _reserve_more[T](members: set[T], count: int) -> None: ...


@writes("$members.compact()")
def _compact[T](members: set[T]) -> None: ...


@writes("$members.swap_contents($other)")
def _swap_contents[T](members: set[T], other: set[T]) -> None: ...


@inline
def _as_key(item: Any) -> Any:
    return frozenset(item) if isinstance(item, Set) else item


@inline
def _of_same_kind(model: Any, members: Any) -> Any:
    return _freeze(members) if isinstance(model, FrozenSet) else members


@consumes("iterable")
def _add_all(members: Any, iterable: Any) -> None:
    if isinstance(iterable, _AnySet) or type(iterable) is dict:
        if iterable is members:
            return
        _reserve_more(members, len(iterable))
    for item in iterable:
        Set.add(members, item)


@consumes("iterable")
def _set_of(iterable: Any) -> Any:
    result = _empty_set()
    _add_all(result, iterable)
    return result


def _intersection(members: Any, other: Any) -> Any:
    if isinstance(other, _AnySet) and len(other) > len(members):
        return common_members(other, members)
    return common_members(members, other)


def _difference(members: Any, other: Any) -> Any:
    if isinstance(other, (_AnySet, dict)) and len(members) // 4 <= len(other):
        return {item for item in members if item not in other}
    result = _set_of(members)
    result.difference_update(other)
    return result
