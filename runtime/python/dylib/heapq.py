"""Binary min-heaps in lists. A heap is laid out exactly as CPython's, since programs print them."""

from dylib._iteration import iterator
from dylib.intrinsics import Any, consumes


def _rise(heap: list[Any], item: Any, position: int, top: int) -> None:
    """Puts `item` at `position` or above it, but not above `top`."""
    while position > top:
        above = (position - 1) >> 1
        if not item < heap[above]:
            break
        heap[position] = heap[above]
        position = above
    heap[position] = item


def _settle(heap: list[Any], item: Any, top: int) -> None:
    """Fills the hole at `top` with `item`. The hole sinks to a leaf first, which takes one comparison a level."""
    size = len(heap)
    hole = top
    while hole < (size - 1) >> 1:
        child = 2 * hole + 1
        child += 0 if heap[child] < heap[child + 1] else 1
        heap[hole] = heap[child]
        hole = child
    if hole < size >> 1:
        heap[hole] = heap[size - 1]
        hole = size - 1
    _rise(heap, item, hole, top)


def heappush(heap: list[Any], item: Any, /) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    if len(heap) == 0:
        raise IndexError("index out of range")
    smallest = heap[0]
    _settle(heap, item, 0)
    return smallest


def heappop(heap: list[Any], /) -> Any:
    if len(heap) == 0:
        raise IndexError("index out of range")
    last = heap.pop()
    return heapreplace(heap, last) if len(heap) > 0 else last


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if len(heap) > 0 and heap[0] < item else item


def heapify(heap: list[Any], /) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _settle(heap, heap[top], top)


class _Ranked:
    """An item that is ordered by its score, and then by its serial number."""

    def __init__(self, item: Any, key: Any, serial: int, is_reversed: bool) -> None:
        self.item = item
        self.score = item if key is None else key(item)
        self.serial = serial
        self.is_reversed = is_reversed

    def __lt__(self, other: "_Ranked") -> bool:
        if self.score is other.score or self.score == other.score:
            return self.serial < other.serial
        return bool(other.score < self.score if self.is_reversed else self.score < other.score)


def merge(*iterables: Any, key: Any = None, reverse: bool = False) -> Any:
    sources = [iterator(iterable) for iterable in iterables]
    fronts: list[_Ranked] = []
    for serial, source in enumerate(sources):
        if source.__advance__():
            heappush(fronts, _Ranked(source.__current__(), key, serial, bool(reverse)))
    while len(fronts) > 0:
        front = fronts[0]
        yield front.item
        source = sources[front.serial]
        if source.__advance__():
            heapreplace(fronts, _Ranked(source.__current__(), key, front.serial, bool(reverse)))
        else:
            heappop(fronts)


@consumes("iterable")
def _best(count: int, iterable: Any, key: Any, wants_largest: bool) -> Any:
    """Holds at most twice `count` candidates, so memory does not grow with the input."""
    kept: list[Any] = []
    if count <= 0:
        return [pair[1] for pair in kept]
    has_threshold = False
    for item in iterable:
        score = item if key is None else key(item)
        if has_threshold:
            threshold = kept[count - 1][0]
            if not (threshold < score if wants_largest else score < threshold):
                continue
        kept.append((score, item))
        if len(kept) // 2 >= count:
            kept.sort(key=_score, reverse=wants_largest)
            del kept[count:]
            has_threshold = True
    kept.sort(key=_score, reverse=wants_largest)
    return [pair[1] for pair in kept[:count]]


def _score(pair: Any) -> Any:
    return pair[0]


@consumes("iterable")
def nsmallest(n: int, iterable: Any, key: Any = None) -> Any:
    return _best(n, iterable, key, False)


@consumes("iterable")
def nlargest(n: int, iterable: Any, key: Any = None) -> Any:
    return _best(n, iterable, key, True)
