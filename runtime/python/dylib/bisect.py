"""Binary search in sorted sequences."""

from dylib.intrinsics import Any, inline


@inline
def _search(items: Any, target: Any, low: int, high: Any, key: Any, passes_equals: bool) -> int:
    if low < 0:
        raise ValueError("lo must be non-negative")
    end = len(items) if high is None or high == -1 else high
    while low < end:
        middle = low + ((end - low) >> 1)
        probe = items[middle] if key is None else key(items[middle])
        if (not target < probe) if passes_equals else (probe < target):
            low = middle + 1
        else:
            end = middle
    return low


def bisect_left(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    return _search(a, x, lo, hi, key, False)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    return _search(a, x, lo, hi, key, True)


def insort_left(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


bisect = bisect_right
insort = insort_right
