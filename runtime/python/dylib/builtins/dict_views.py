"""What a dict's keys(), values() and items() give, and the cursors that loop over them."""

from dylib.intrinsics import Any, Self, inline, named, native, pure, reads, record, writes

from .iterators import CursorIterator
from .sequences import contains, matches
from .sets import SetComparisons, common_members


class _Cursor[K, V]:
    @writes("$self.advance()", raises="any")
    def __has__(self, index: int) -> bool: ...

    @reads("$self.advanced()", raises="any")
    def advanced(self) -> Self: ...

    @pure("$self.finished()")
    def finished(self) -> bool: ...

    @reads("$self.key()", raises="dict changed")
    def key(self) -> K: ...

    @reads("$self.value()", raises="dict changed")
    def value(self) -> V: ...


@native("dy::dict_cursor")
class _KeyCursor[K, V](_Cursor[K, V]):
    @inline
    def __item__(self, index: int) -> K:
        return self.key()


@native("dy::dict_cursor")
class _ValueCursor[K, V](_Cursor[K, V]):
    @inline
    def __item__(self, index: int) -> V:
        return self.value()


@native("dy::dict_cursor")
class _ItemCursor[K, V](_Cursor[K, V]):
    @inline
    def __item__(self, index: int) -> tuple[K, V]:
        return self.key(), self.value()


@writes("$Result($table, $backwards)")
def _key_cursor[K, V](table: dict[K, V], backwards: bool) -> _KeyCursor[K, V]: ...


@writes("$Result($table, $backwards)")
def _value_cursor[K, V](table: dict[K, V], backwards: bool) -> _ValueCursor[K, V]: ...


@writes("$Result($table, $backwards)")
def _item_cursor[K, V](table: dict[K, V], backwards: bool) -> _ItemCursor[K, V]: ...


class _View:
    def _open(self, backwards: bool) -> Any:
        raise NotImplementedError

    @inline
    def __cursor__(self) -> Any:
        return self._open(False)

    @inline
    def __reversed_cursor__(self) -> Any:
        return self._open(True)

    @inline
    def __iter__(self) -> Any:
        return CursorIterator(self._open(False))

    @inline
    def __reversed__(self) -> Any:
        return CursorIterator(self._open(True))

    @inline
    def __len__(self) -> int:
        return dict.__len__(self._table)

    def __repr__(self) -> str:
        prefix = "o" if hasattr(self._table, "move_to_end") else ""
        return f"{prefix}{type(self).__name__}({list(self)!r})"


class _SetView(_View, SetComparisons):
    __hash__ = None

    def __and__(self, other: Any, /) -> Any:
        if isinstance(other, SetComparisons) and len(other) > len(self):
            return common_members(other, self)
        return common_members(self, other)

    __rand__ = __and__

    def __or__(self, other: Any, /) -> Any:
        return {*self, *other}

    def __ror__(self, other: Any, /) -> Any:
        return {*other, *self}

    def __sub__(self, other: Any, /) -> Any:
        return set(self).difference(other)

    def __rsub__(self, other: Any, /) -> Any:
        return set(other).difference(self)

    def __xor__(self, other: Any, /) -> Any:
        return set(other).symmetric_difference(self)

    __rxor__ = __xor__


@named("dict_keys")
@record
class DictKeys(_SetView):
    _table: Any

    @inline
    def _open(self, backwards: bool) -> Any:
        return _key_cursor(self._table, backwards)

    @inline
    def __contains__(self, key: Any, /) -> bool:
        return dict.__contains__(self._table, key)


@named("dict_values")
@record
class DictValues(_View):
    _table: Any

    @inline
    def _open(self, backwards: bool) -> Any:
        return _value_cursor(self._table, backwards)

    @inline
    def __contains__(self, value: Any, /) -> bool:
        return contains(self, value)


@named("dict_items")
@record
class DictItems(_SetView):
    _table: Any

    @inline
    def _open(self, backwards: bool) -> Any:
        return _item_cursor(self._table, backwards)

    def __contains__(self, item: Any, /) -> bool:
        if not isinstance(item, tuple) or len(item) != 2 or not dict.__contains__(self._table, item[0]):
            return False
        return matches(dict.__getitem__(self._table, item[0]), item[1])
