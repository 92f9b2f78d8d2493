"""The iterators that gather items into tuples or groups, or share them out."""

from dylib._iteration import Iterator, iterator, map_tuple, started
from dylib.intrinsics import Any, inline, is_fixed_tuple, named, unrolled


def _batches(source: Any, size: int) -> Any:
    batch = []
    for item in source:
        batch.append(item)
        if len(batch) == size:
            yield tuple(batch)
            batch.clear()
    if batch:
        yield tuple(batch)


def batched(iterable: Any, n: int) -> Any:
    if n < 1:
        raise ValueError("n must be at least one")
    return _batches(started(iterable), n)


def _pairs(source: Any) -> Any:
    if source.__advance__():
        previous = source.__current__()
        for item in source:
            yield previous, item
            previous = item


@inline
def pairwise(iterable: Any, /) -> Any:
    return _pairs(iterator(iterable))


@named("itertools.groupby")
class groupby(Iterator):
    def __init__(self, iterable: Any, key: Any = None) -> None:
        self._source = iterator(iterable)
        self._key = key
        self._has_lookahead = False
        self._group_number = 0

    def _look_ahead(self) -> bool:
        """Makes sure that an item that no group has given yet is at hand, with its key."""
        if not self._has_lookahead and self._source.__advance__():
            item = self._source.__current__()
            self._lookahead = (item if self._key is None else self._key(item)), item
            self._has_lookahead = True
        return self._has_lookahead

    def _continues_group(self) -> bool:
        return self._group_key is self._lookahead[0] or bool(self._group_key == self._lookahead[0])

    def _members(self, group_number: int) -> Any:
        while self._group_number == group_number and self._look_ahead() and self._continues_group():
            self._has_lookahead = False
            yield self._lookahead[1]

    def __advance__(self) -> bool:
        self._group_number += 1
        while self._look_ahead():
            if self._group_number == 1 or not self._continues_group():
                self._group_key = self._lookahead[0]
                return True
            self._has_lookahead = False
        return False

    def __current__(self) -> Any:
        return self._group_key, self._members(self._group_number)


class _Link:
    """Items that some copies have not reached yet form a chain, which is freed behind the slowest."""

    item: Any

    def __init__(self) -> None:
        self.following: Any = None


@named("itertools._tee")
class _Tee(Iterator):
    def __init__(self, source: Any, position: _Link) -> None:
        self._source = source
        self._position = position

    def __advance__(self) -> bool:
        following = self._position.following
        if following is None:
            if not self._source.__advance__():
                return False
            following = _Link()
            following.item = self._source.__current__()
            self._position.following = following
        self._position = following
        return True

    @inline
    def __current__(self) -> Any:
        return self._position.item


def tee(iterable: Any, n: int = 2, /) -> Any:
    if n < 0:
        raise ValueError("n must be >= 0")
    source = iterator(iterable)
    start = _Link()
    return tuple([_Tee(source, start) for _ in range(n)])


@named("itertools.zip_longest")
class zip_longest(Iterator):
    def __init__(self, *iterables: Any, fillvalue: Any = None) -> None:
        self._sources = map_tuple(iterator, iterables)
        self._fill = fillvalue
        self._is_active = [True] * len(iterables)

    def _take(self, position: int, source: Any) -> Any:
        if self._is_active[position] and source.__advance__():
            return source.__current__()
        self._is_active[position] = False
        return self._fill

    def __advance__(self) -> bool:
        sources = self._sources
        if is_fixed_tuple(sources):
            row: Any = ()
            for source in unrolled(sources):
                row += (self._take(len(row), source),)
            self._current = row
        else:
            self._current = tuple([self._take(position, source) for position, source in enumerate(sources)])
        return any(self._is_active)
