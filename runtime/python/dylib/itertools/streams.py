"""The iterators that make, join or filter a stream of items."""

from dylib._iteration import Iterator, iterator, started
from dylib.intrinsics import Any, inline, named


@named("itertools.count")
class count(Iterator):
    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        self._current = start
        self._step = step
        self._has_started = False

    def __advance__(self) -> bool:
        if self._has_started:
            self._current = self._current + self._step
        self._has_started = True
        return True

    def __repr__(self) -> str:
        upcoming = self._current + self._step if self._has_started else self._current
        if isinstance(self._step, int) and self._step == 1:
            return f"count({upcoming!r})"
        return f"count({upcoming!r}, {self._step!r})"


@named("itertools.repeat")
class repeat(Iterator):
    def __init__(self, object: Any, times: Any = None) -> None:
        self._current = object
        self._remaining = -1 if times is None else max(times.__index__(), 0)

    def __advance__(self) -> bool:
        if self._remaining <= 0:
            return self._remaining < 0
        self._remaining -= 1
        return True

    def __repr__(self) -> str:
        if self._remaining < 0:
            return f"repeat({self._current!r})"
        return f"repeat({self._current!r}, {self._remaining})"


def _flatten(iterables: Any) -> Any:
    for iterable in iterables:
        for item in iterable:  # noqa: UP028 (`yield from` would close the source along with the chain)
            yield item


@named("itertools.chain")
class chain(Iterator):
    def __init__(self, *iterables: Any) -> None:
        self._items = iterator(_flatten(iterables))

    @staticmethod
    @inline
    def from_iterable(iterables: Any, /) -> Any:
        return _flatten(started(iterables))

    @inline
    def __advance__(self) -> bool:
        return self._items.__advance__()

    @inline
    def __current__(self) -> Any:
        return self._items.__current__()


def _cycle(source: Any) -> Any:
    seen = []
    for item in source:
        seen.append(item)
        yield item
    while seen:
        yield from seen


@inline
def cycle(iterable: Any, /) -> Any:
    return _cycle(started(iterable))


def _accumulate(source: Any, function: Any, initial: Any) -> Any:
    if initial is not None:
        total = initial
    elif source.__advance__():
        total = source.__current__()
    else:
        return
    yield total
    for item in source:
        total = total + item if function is None else function(total, item)
        yield total


@inline
def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    return _accumulate(iterator(iterable), func, initial)


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, is_selected in zip(data, selectors) if is_selected)


def filterfalse(function: Any, iterable: Any, /) -> Any:
    return (item for item in iterable if not (item if function is None else function(item)))


def starmap(function: Any, iterable: Any, /) -> Any:
    return (function(*arguments) for arguments in iterable)


def _drop_while(predicate: Any, source: Any) -> Any:
    is_dropping = True
    for item in source:
        is_dropping = is_dropping and bool(predicate(item))
        if not is_dropping:
            yield item


@inline
def dropwhile(predicate: Any, iterable: Any, /) -> Any:
    return _drop_while(predicate, started(iterable))


def _take_while(predicate: Any, source: Any) -> Any:
    for item in source:
        if not predicate(item):
            return
        yield item


@inline
def takewhile(predicate: Any, iterable: Any, /) -> Any:
    return _take_while(predicate, started(iterable))


@named("itertools.islice")
class islice(Iterator):
    def __init__(self, iterable: Any, *bounds: Any) -> None:
        selection = slice(*bounds)
        if selection.stop is not None and selection.stop < 0:
            raise ValueError("Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
        if selection.start is not None and selection.start < 0:
            raise ValueError("Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
        if selection.step is not None and selection.step < 1:
            raise ValueError("Step for islice() must be a positive integer or None.")
        self._source = iterator(iterable)
        self._to_skip = 0 if selection.start is None else selection.start.__index__()
        self._step = 1 if selection.step is None else selection.step.__index__()
        # How many more items may be read from the source once the skipping is done.
        self._budget = (0x7FFF_FFFF_FFFF_FFFF if selection.stop is None else selection.stop.__index__()) - self._to_skip

    def __advance__(self) -> bool:
        source = self._source
        if source is None:
            return False
        while self._to_skip > 0 and source.__advance__():
            self._to_skip -= 1
        if self._to_skip > 0 or self._budget <= 0 or not source.__advance__():
            self._source = None  # This closes a generator that nothing else refers to.
            return False
        self._current = source.__current__()
        self._to_skip = min(self._step, self._budget) - 1
        self._budget -= self._to_skip + 1
        return True
