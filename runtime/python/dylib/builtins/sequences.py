"""Searching and comparing, for lists, tuples and deques."""

from dylib.intrinsics import Any, Index, inline, inspects, is_fixed_tuple, pure, static_failure, type_of, unrolled


@inline
def matches(item: Any, wanted: Any) -> bool:
    """Identical or equal, which is what containers ask of their items."""
    if type_of(item) is int or type_of(item) is str or type_of(item) is bool:
        # Where the order cannot matter, `x in (1, 2)` reads better as `x == 1`.
        return bool(wanted == item if type_of(wanted) is type_of(item) else item == wanted)
    return item is wanted or bool(item == wanted)


@pure("dy::clamp_position($position, $length)")
def _clamp(position: Index, length: int) -> int: ...


@inline
def reject_index(kind: str, index: Any) -> Any:
    return static_failure(TypeError, f"{kind} indices must be integers or slices, not {type(index).__name__}")


@inspects("items")
def find(items: Any, wanted: Any, start: Any, stop: Any) -> int:
    """The first position of `wanted` in `items[start:stop]`, or -1."""
    position = _clamp(start, len(items))
    end = _clamp(stop, len(items))
    while position < end and position < len(items):
        if matches(items.__item__(position), wanted):
            return position
        position += 1
    return -1


@inspects("items")
def contains(items: Any, wanted: Any) -> bool:
    for item in items:
        if matches(item, wanted):
            return True
    return False


@inspects("items")
def count_matches(items: Any, wanted: Any) -> int:
    total = 0
    for item in items:
        if matches(item, wanted):
            total += 1
    return total


@inline
def _both_fixed(left: Any, right: Any) -> bool:
    return isinstance(left, tuple) and is_fixed_tuple(left) and is_fixed_tuple(right)


@inspects("left", "right")
def sequences_equal(left: Any, right: Any) -> bool:
    if len(left) != len(right):
        return False
    if _both_fixed(left, right):
        for a, b in unrolled(zip(left, right)):
            if not matches(a, b):
                return False
    else:
        for a, b in zip(left, right):
            if not matches(a, b):
                return False
    return True


@inline
def _break_tie(compare: Any, a: Any, b: Any) -> Any:
    # Items that have no order are fine as long as an earlier item always decides, as in a heap of (cost, serial, job).
    # The handler tells the translator to leave this failure to run time.
    if isinstance(a, (int, float, str)) and type_of(a) is type_of(b):
        return compare(a, b)
    try:
        return compare(a, b)
    except TypeError:
        raise


@inline
def _are_plain_numbers(left: Any, right: Any) -> bool:
    if not _both_fixed(left, right) or len(left) != len(right):
        return False
    for a, b in unrolled(zip(left, right)):
        if type_of(a) is not type_of(b) or not (type_of(a) is int or type_of(a) is float):
            return False
    return True


def _compare(left: Any, right: Any, compare: Any) -> Any:
    if _are_plain_numbers(left, right):
        # No branches, since those of a sort or a heap cannot be predicted.
        outcome = compare(0, 0)
        for a, b in unrolled(reversed(zip(left, right))):
            is_tie = matches(a, b)
            outcome = (is_tie & outcome) | ((not is_tie) & compare(a, b))
        return outcome
    if _both_fixed(left, right):
        for a, b in unrolled(zip(left, right)):
            if not matches(a, b):
                return _break_tie(compare, a, b)
    else:
        for a, b in zip(left, right):
            if not matches(a, b):
                return _break_tie(compare, a, b)
    return compare(len(left), len(right))


@inline
def _less(a: Any, b: Any) -> Any:
    return a < b


@inline
def _less_or_equal(a: Any, b: Any) -> Any:
    return a <= b


@inline
def _greater(a: Any, b: Any) -> Any:
    return a > b


@inline
def _greater_or_equal(a: Any, b: Any) -> Any:
    return a >= b


class Lexicographic:
    """Compares item by item with whatever `__comparable__` accepts."""

    def __comparable__(self, other: Any) -> bool:
        raise NotImplementedError

    @inline
    def __eq__(self, other: Any, /) -> bool:
        return sequences_equal(self, other) if self.__comparable__(other) else NotImplemented

    @inline
    def __lt__(self, other: Any, /) -> bool:
        return _compare(self, other, _less) if self.__comparable__(other) else NotImplemented

    @inline
    def __le__(self, other: Any, /) -> bool:
        return _compare(self, other, _less_or_equal) if self.__comparable__(other) else NotImplemented

    @inline
    def __gt__(self, other: Any, /) -> bool:
        return _compare(self, other, _greater) if self.__comparable__(other) else NotImplemented

    @inline
    def __ge__(self, other: Any, /) -> bool:
        return _compare(self, other, _greater_or_equal) if self.__comparable__(other) else NotImplemented
