"""The dict type.

Its methods call the primitives below rather than each other, so they ignore what a subclass overrides, as in CPython.
"""

from dylib._iteration import Missing
from dylib.intrinsics import Any, Key, consumes, inline, inspects, native, overload, reads, writes

from .dict_views import DictItems, DictKeys, DictValues
from .keys import runtime_can_show
from .objects import enter_repr, leave_repr
from .sequences import matches


@native("dy::dict", name="dict")
class Dict[K, V]:
    __hash__ = None

    @inline
    @consumes("source")
    def __new__(cls, source: Any = Missing, /, **entries: Any) -> Any:
        result = {} if source is Missing else _dict_of(source)
        Dict.update(result, **entries)
        return result

    @inline
    def __init__(self, /, *source: Any, **entries: Any) -> None:
        Dict.update(self, *source, **entries)

    @classmethod
    def fromkeys(cls, keys: Any, value: Any = None, /) -> Any:
        result = cls()
        for key in keys:
            result[key] = value
        return result

    @reads("$self.size()")
    def __len__(self) -> int: ...

    @reads("$self.contains($key)")
    def __contains__(self, key: Key, /) -> bool: ...

    @inline
    def __getitem__(self: Any, key: Any, /) -> Any:
        if runtime_can_show(key) and not hasattr(self, "__missing__"):
            return _item(self, key)
        return _look_up(self, key)

    @writes("$self.set($key, $value)", leaves="with_entry($self, $key, $value)")
    def __setitem__(self, key: Key[K], value: V, /) -> None: ...

    @inline
    def __delitem__(self, key: Any, /) -> None:
        Dict.pop(self, key)

    @inline
    def __cursor__(self) -> Any:
        return DictKeys(self).__cursor__()

    @inline
    def __reversed_cursor__(self) -> Any:
        return DictKeys(self).__reversed_cursor__()

    @inline
    def __iter__(self) -> Any:
        return DictKeys(self).__iter__()

    @inline
    def __reversed__(self) -> Any:
        return DictKeys(self).__reversed__()

    @overload
    def __eq__(self, other: "Dict", /) -> bool:
        if Dict.__len__(self) != Dict.__len__(other):
            return False
        for key, value in DictItems(self):
            position = position_of(other, key)
            if position < 0 or not matches(value, value_at(other, position)):
                return False
        return True

    @overload
    def __or__(self, other: "Dict", /) -> Any:
        return {**self, **other}

    @inline
    def __ior__(self, other: Any, /) -> Any:
        _merge(self, other)
        return self

    @inspects("self")
    def __repr__(self) -> str:
        if not enter_repr(id(self)):
            return "{...}"
        try:
            return "{" + ", ".join([f"{key!r}: {value!r}" for key, value in DictItems(self)]) + "}"
        finally:
            leave_repr()

    @inline
    def keys(self: Any) -> Any:
        return DictKeys(self)

    @inline
    def values(self: Any) -> Any:
        return DictValues(self)

    @inline
    def items(self: Any) -> Any:
        return DictItems(self)

    @inspects("self")
    def get(self, key: Any, default: Any = None, /) -> Any:
        position = position_of(self, key)
        return value_at(self, position) if position >= 0 else default

    def setdefault(self, key: Any, default: Any = None, /) -> Any:
        position = position_of(self, key)
        if position >= 0:
            return value_at(self, position)
        Dict.__setitem__(self, key, default)
        return default

    def pop(self, key: Any, default: Any = Missing, /) -> Any:
        position = position_of(self, key)
        if position >= 0:
            return _remove_at(self, position)
        if default is Missing:
            raise KeyError(key)
        return default

    def popitem(self) -> Any:
        if Dict.__len__(self) == 0:
            raise KeyError("popitem(): dictionary is empty")
        return pop_end(self, True)

    @inline
    @consumes("source")
    def update(self, source: Any = Missing, /, **entries: Any) -> None:
        if source is not Missing:
            _merge(self, source)
        if len(entries) > 0:
            _merge(self, entries.items())

    @writes("$self.clear()")
    def clear(self) -> None: ...

    @reads("$self.copy()")
    def copy(self) -> dict[K, V]: ...


@reads("$table[$key]", raises="any", content="entry($table, $key)")
def _item[K, V](table: dict[K, V], key: Key) -> V: ...


@reads("$table.find($key)")
def position_of[K, V](table: dict[K, V], key: Key) -> int:
    """Where the key's entry is, until a key is added or removed; -1 if there is none."""


@reads("$table.key_at($position)")
def _key_at[K, V](table: dict[K, V], position: int) -> K: ...


@reads("$table.value_at($position)")
def value_at[K, V](table: dict[K, V], position: int) -> V: ...


@writes("$table.remove_at($position)")
def _remove_at[K, V](table: dict[K, V], position: int) -> V: ...


@reads("$table.front_position()")
def _front_position[K, V](table: dict[K, V]) -> int: ...


@reads("$table.back_position()")
def _back_position[K, V](table: dict[K, V]) -> int: ...


@writes("$table.move_to_end($position, $back)")
def move_entry[K, V](table: dict[K, V], position: int, back: bool) -> None: ...


def pop_end(table: Any, back: bool) -> Any:
    """Removes the newest or the oldest entry of a dict that is not empty."""
    position = _back_position(table) if back else _front_position(table)
    key = _key_at(table, position)
    return key, _remove_at(table, position)


def _look_up(table: Any, key: Any) -> Any:
    position = position_of(table, key)
    if position >= 0:
        return value_at(table, position)
    if hasattr(table, "__missing__"):
        return table.__missing__(key)
    raise KeyError(key)


@consumes("source")
def _merge(table: Any, source: Any) -> None:
    if isinstance(source, Dict):
        for key, value in DictItems(source):
            Dict.__setitem__(table, key, value)
    elif hasattr(source, "keys"):
        for key in source.keys():
            Dict.__setitem__(table, key, source[key])
    else:
        for key, value in source:
            Dict.__setitem__(table, key, value)


@consumes("source")
def _dict_of(source: Any) -> Any:
    result: Any = {}
    _merge(result, source)
    return result
