"""A dict that counts."""

from dylib.heapq import nlargest
from dylib.intrinsics import Any, consumes, inline, named, overload, static_failure


@inline
def _count_of(entry: Any) -> Any:
    return entry[1]


@named("collections.Counter")
class Counter(dict):
    @inline
    @consumes("iterable")
    def __init__(self, iterable: Any = None, /, **counts: Any) -> None:
        self.update(iterable, **counts)

    @inline
    def __missing__(self, key: Any, /) -> int:
        return 0

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> Any:
        return static_failure(NotImplementedError, "Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    @consumes("iterable")
    def update(self, iterable: Any = None, /, **counts: Any) -> None:
        if hasattr(iterable, "keys"):
            for key, count in iterable.items():
                self[key] = count + self[key] if key in self else count
        elif iterable is not None:
            for key in iterable:
                self[key] = self.get(key, 0) + 1
        if len(counts) > 0:
            for key, count in counts.items():
                self[key] = count + self.get(key, 0)

    def subtract(self, iterable: Any = None, /, **counts: Any) -> None:
        if hasattr(iterable, "keys"):
            for key, count in iterable.items():
                self[key] = self.get(key, 0) - count
        elif iterable is not None:
            for key in iterable:
                self[key] = self.get(key, 0) - 1
        if len(counts) > 0:
            for key, count in counts.items():
                self[key] = self.get(key, 0) - count

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: Any = None) -> Any:
        if n is None:
            return sorted(self.items(), key=_count_of, reverse=True)
        return nlargest(n, self.items(), key=_count_of)

    def elements(self) -> Any:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> Any:
        return type(self)(self)

    def __delitem__(self, key: Any, /) -> None:
        dict.pop(self, key, None)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({repr(dict(self.most_common())) if len(self) > 0 else ''})"

    def _count_pairs(self, other: "Counter") -> Any:
        """(key, count here, count there) for the keys of both, these first."""
        shared = [(key, count, other[key]) for key, count in self.items()]
        return shared + [(key, 0, count) for key, count in other.items() if key not in self]

    @overload
    def __eq__(self, other: "Counter", /) -> bool:
        return all(count == other[key] for key, count in self.items()) and all(
            count == self[key] for key, count in other.items()
        )

    @overload
    def __le__(self, other: "Counter", /) -> bool:
        return all(here <= there for _, here, there in self._count_pairs(other))

    @overload
    def __ge__(self, other: "Counter", /) -> bool:
        return other <= self

    @overload
    def __lt__(self, other: "Counter", /) -> bool:
        return self <= other and self != other

    @overload
    def __gt__(self, other: "Counter", /) -> bool:
        return other < self

    @overload
    def __add__(self, other: "Counter", /) -> Any:
        return _positive([(key, here + there) for key, here, there in self._count_pairs(other)])

    @overload
    def __sub__(self, other: "Counter", /) -> Any:
        return _positive([(key, here - there) for key, here, there in self._count_pairs(other)])

    @overload
    def __or__(self, other: "Counter", /) -> Any:
        return _positive([(key, max(here, there)) for key, here, there in self._count_pairs(other)])

    @overload
    def __and__(self, other: "Counter", /) -> Any:
        return _positive([(key, min(other[key], count)) for key, count in self.items()])

    def __pos__(self) -> Any:
        return _positive(self.items())

    def __neg__(self) -> Any:
        return _positive([(key, -count) for key, count in self.items()])

    def _drop_nonpositive(self) -> Any:
        for key in [key for key, count in self.items() if not count > 0]:
            del self[key]
        return self

    def __iadd__(self, other: Any, /) -> Any:
        for key, count in other.items():
            self[key] += count
        return self._drop_nonpositive()

    def __isub__(self, other: Any, /) -> Any:
        for key, count in other.items():
            self[key] -= count
        return self._drop_nonpositive()

    def __ior__(self, other: Any, /) -> Any:
        for key, count in other.items():
            if count > self[key]:
                self[key] = count
        return self._drop_nonpositive()

    def __iand__(self, other: Any, /) -> Any:
        for key, count in self.items():
            self[key] = min(count, other[key])
        return self._drop_nonpositive()


def _positive(entries: Any) -> Counter:
    result = Counter()
    for key, count in entries:
        if count > 0:
            result[key] = count
    return result
