"""The container protocols: what `isinstance` recognises, and the methods that a subclass gets for free."""

from dylib._iteration import Missing
from dylib.abc import ABC, abstractmethod
from dylib.intrinsics import Any, inline, special_form

AsyncIterable = special_form("AsyncIterable")
AsyncIterator = special_form("AsyncIterator")
Awaitable = special_form("Awaitable")
Coroutine = special_form("Coroutine")
Generator = special_form("Generator")
ItemsView = special_form("ItemsView")
KeysView = special_form("KeysView")
MutableSet = special_form("MutableSet")
Set = special_form("Set")
AbstractSet = Set
ValuesView = special_form("ValuesView")


class Callable(ABC):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return callable(value)


class Hashable(ABC):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return value.__hash__ is not None


class Sized(ABC):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return hasattr(value, "__len__")


class Container(ABC):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return hasattr(value, "__contains__")


class Iterable(ABC):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return hasattr(value, "__iter__") or hasattr(value, "__has__") or hasattr(value, "__cursor__")


class Iterator(Iterable):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return hasattr(value, "__iter__") and hasattr(value, "__next__")

    @inline
    def __iter__(self) -> Any:
        return self


class Reversible(Iterable):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return hasattr(value, "__reversed__") or isinstance(value, (Sequence, dict))


class Collection(Sized, Iterable, Container):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, Sized) and isinstance(value, Iterable) and isinstance(value, Container)


class Sequence(Reversible, Collection):
    __is_sequence__ = True

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, (tuple, str, bytes, range, MutableSequence))

    @abstractmethod
    def __getitem__(self, index: Any) -> Any:
        raise IndexError

    @abstractmethod
    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Any:
        position = 0
        while True:
            try:
                item = self[position]
            except IndexError:
                return
            yield item
            position += 1

    def __reversed__(self) -> Any:
        return (self[position] for position in reversed(range(len(self))))

    def __contains__(self, wanted: Any) -> bool:
        return any(item is wanted or item == wanted for item in self)

    def index(self, wanted: Any) -> int:
        for position, item in enumerate(self):
            if item is wanted or item == wanted:
                return position
        raise ValueError

    def count(self, wanted: Any) -> int:
        return sum(1 for item in self if item is wanted or item == wanted)


class MutableSequence(Sequence):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, (list, bytearray)) or type(value).__name__ == "deque"

    def append(self, item: Any) -> None:
        self.insert(len(self), item)

    def extend(self, items: Any) -> None:
        for item in list(items):
            self.append(item)

    def pop(self, index: int = -1) -> Any:
        item = self[index]
        del self[index]
        return item

    def remove(self, item: Any) -> None:
        del self[self.index(item)]

    def clear(self) -> None:
        while len(self) > 0:
            self.pop()

    def reverse(self) -> None:
        last = len(self) - 1
        for position in range(len(self) // 2):
            self[position], self[last - position] = self[last - position], self[position]

    def __iadd__(self, items: Any) -> Any:
        self.extend(items)
        return self


class _View:
    """The keys, values or items of a mapping that the user defined."""

    def __init__(self, mapping: Any, name: str, pick: Any) -> None:
        self._mapping = mapping
        self._name = name
        self._pick = pick

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield self._pick(self._mapping, key)

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{self._name}({self._mapping!r})"


class Mapping(Collection):
    __is_mapping__ = True
    __hash__ = None

    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, dict)

    @abstractmethod
    def __getitem__(self, key: Any) -> Any:
        raise KeyError

    def get(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: Any) -> bool:
        return self.get(key, Missing) is not Missing

    def keys(self) -> Any:
        return _View(self, "KeysView", lambda mapping, key: key)

    def values(self) -> Any:
        return _View(self, "ValuesView", lambda mapping, key: mapping[key])

    def items(self) -> Any:
        return _View(self, "ItemsView", lambda mapping, key: (key, mapping[key]))

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return dict(self.items()) == dict(other.items())


class MutableMapping(Mapping):
    @staticmethod
    @inline
    def __instance_check__(value: Any) -> bool:
        return isinstance(value, dict)

    def pop(self, key: Any, default: Any = Missing) -> Any:
        try:
            value = self[key]
        except KeyError:
            if default is Missing:
                raise
            return default
        del self[key]
        return value

    def popitem(self) -> Any:
        for key in self:
            return key, self.pop(key)
        raise KeyError

    def clear(self) -> None:
        for key in list(self):
            del self[key]

    def update(self, other: Any = (), /, **more: Any) -> None:
        for key, value in dict(other, **more).items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            self[key] = default
        return default
